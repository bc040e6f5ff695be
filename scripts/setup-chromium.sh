#!/usr/bin/env bash
# Makes sure of a current Chromium: one that is installed, else Debian's, else Playwright's own.
source "$(dirname "$0")/lib.sh"

# The tests open their pages in the headless shell if there is one, as that costs a fifth as much.
if [ "${1-}" = --with-shell ]; then
  have chromium-headless-shell || apt_install chromium chromium-headless-shell fonts-liberation || true
fi

for browser in chromium chromium-browser google-chrome google-chrome-stable \
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
  "/Applications/Chromium.app/Contents/MacOS/Chromium"; do
  if have "$browser"; then exit 0; fi
done

apt_install chromium fonts-liberation || "$ROOT/.venv/bin/playwright" install chromium ||
  die "No browser found. Install Chrome or Chromium:" \
    "'sudo apt-get install chromium', or on macOS 'brew install --cask google-chrome'."
