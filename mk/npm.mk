# The npm package. See docs/reference/npm.md.
.PHONY: test-npm

test-npm: bridges/npm/node_modules/.package-lock.json
	@scripts/setup-chromium.sh
	cd bridges/npm && npm run --silent check && npm run --silent build && npm test --silent
