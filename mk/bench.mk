# The benchmarks of speed, tokens and scale. See docs/benchmarks.md.
.PHONY: bench bench-fidelity bench-loop bench-read bench-peers bench-scale bench-observer bench-soak bench-early

bench: bench-fidelity bench-peers bench-loop bench-read bench-scale bench-observer bench-soak bench-early

bench-peers: engines benchmarks/peers/node_modules/.package-lock.json
	TIKTOKEN_CACHE_DIR="$${XDG_CACHE_HOME:-$$HOME/.cache}/axbridge/tiktoken" $(BIN)/python -m benchmarks.peers $(PAGES)

bench-read: engines
	$(BIN)/python -m pip install --quiet trafilatura==2.4.0
	TIKTOKEN_CACHE_DIR="$${XDG_CACHE_HOME:-$$HOME/.cache}/axbridge/tiktoken" $(BIN)/python -m benchmarks.read $(PAGES)

bench-fidelity: engines
	$(BIN)/python -m benchmarks.fidelity $(PAGES)

bench-loop bench-scale bench-observer bench-soak bench-early: bench-%: engines
	$(BIN)/python -m benchmarks.$*
