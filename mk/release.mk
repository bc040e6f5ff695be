# See "Releases" in docs/development.md.
.PHONY: release test-playwright-range

release: check-generated
	@scripts/setup-android.sh
	@scripts/build-release.sh

test-playwright-range: setup
	@scripts/setup-chromium.sh
	@scripts/test-playwright-range.sh $(PYTEST_ARGS)
