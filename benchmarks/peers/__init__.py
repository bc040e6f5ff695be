"""axbridge beside Playwright and agent-browser, on saved pages."""
