# Each target sets up what it needs. See docs/development.md.
BIN := .venv/bin
PYTEST_ARGS ?= -n 2 --dist worksteal
ENGINE ?= chromium
QUICK_TESTS := tests/unit tests/replies $(wildcard tests/behaviour/test_*.py)
JS_PACKAGES := bridges/js/node_modules/.package-lock.json
FRAMEWORKS := tests/frameworks/node_modules/.package-lock.json tests/differential/node_modules/.package-lock.json

.PHONY: demo check test setup engines generate build check-generated lint types check-js test-python test-hosts clean

demo: .venv/.demo
	@scripts/setup-chromium.sh
	@$(BIN)/axbridge snapshot demo/shop/index.html --format text

check: setup $(JS_PACKAGES)
	@scripts/setup-$(ENGINE).sh
	@$(MAKE) --no-print-directory --jobs=2 check-generated lint types check-js
	$(BIN)/pytest --engine=$(ENGINE) $(QUICK_TESTS) $(PYTEST_ARGS)

# The suites spend much of their time waiting for pages, so the others run beside Python's.
test: check-generated lint types check-js engines
	@$(MAKE) --no-print-directory --jobs=2 test-python test-hosts

test-hosts:
	@for host in npm flutter android appium ios; do $(MAKE) --no-print-directory test-$$host || exit; done

setup: .venv/.dev

engines: setup $(FRAMEWORKS) $(JS_PACKAGES)
	@scripts/setup-chromium.sh --with-shell
	@scripts/setup-chromedriver.sh
	@scripts/setup-webkit.sh
	@scripts/setup-chromium69.sh

generate: setup $(JS_PACKAGES)
	$(BIN)/python -m protocol.generator runtime
	cd bridges/js && npm run --silent build -- $(if $(DEBUG),--debug)
	$(BIN)/python -m protocol.generator hosts

build: generate

check-generated: setup $(JS_PACKAGES)
	$(BIN)/python -m protocol.generator --check runtime
	cd bridges/js && npm run --silent build -- --check
	$(BIN)/python -m protocol.generator --check hosts

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache --no-logo

types: setup
	$(BIN)/mypy

check-js: $(JS_PACKAGES)
	cd bridges/js && npm run --silent check

test-python: engines
	$(BIN)/pytest --ignore=$(APPIUM_SUITE) $(PYTEST_ARGS)

clean:
	rm -rf .venv bridges/js/node_modules tests/*/node_modules benchmarks/*/node_modules dist .mypy_cache .pytest_cache .ruff_cache

.venv/.demo: pyproject.toml
	@scripts/setup-python.sh playwright
	@touch $@

.venv/.dev: pyproject.toml VERSION
	@scripts/setup-python.sh all,dev
	@touch $@ .venv/.demo

%/node_modules/.package-lock.json: %/package-lock.json
	@scripts/setup-node.sh $*

include $(wildcard mk/*.mk)
