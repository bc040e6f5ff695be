.PHONY: token-data

token-data: setup
	@scripts/setup-tiktoken.sh

engines: token-data
