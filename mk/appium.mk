# The tests that go through a real Appium server. See docs/reference/appium.md.
APPIUM_SUITE := tests/appium_suite

RUNS ?= 20

.PHONY: test-appium repeat-ionic

test-appium: engines $(APPIUM_SUITE)/node_modules/.package-lock.json
	$(BIN)/pytest $(APPIUM_SUITE) $(PYTEST_ARGS)

# With no trace, because the pause for each of its screenshots could hide a race.
repeat-ionic: export IONIC_RUNS = $(RUNS)
repeat-ionic: export PYTEST_ADDOPTS = --axbridge-trace=off
repeat-ionic: engines $(APPIUM_SUITE)/node_modules/.package-lock.json
	$(BIN)/pytest tests/ionic
	$(BIN)/pytest --capture=no $(APPIUM_SUITE)/test_ionic.py
