"""A local Chromium at phone size, driven through Playwright: finding it, starting it and loading a page."""
