# The tests that go through a real Appium server. See docs/appium.md.
APPIUM_SUITE := tests/appium_suite

.PHONY: test-appium

test-appium: engines $(APPIUM_SUITE)/node_modules/.package-lock.json
	$(BIN)/pytest $(APPIUM_SUITE) $(PYTEST_ARGS)
