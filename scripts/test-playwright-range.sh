#!/usr/bin/env bash
# Runs the Playwright adapters' tests on the first and the last release whose private API they use.
source "$(dirname "$0")/lib.sh"

cd "$ROOT"
releases=$(.venv/bin/python -c '
from axbridge.adapters.playwright import TESTED_RELEASES
print(*(f"{major}.{minor}" for major, minor in TESTED_RELEASES))')

for release in $releases; do
  folder=$CACHE/playwright-$release-$(.venv/bin/python -c 'import sys; print(sys.implementation.cache_tag)')
  [ -d "$folder/playwright" ] || pip_install .venv --target "$folder" "playwright==$release.*"
  say "testing with Playwright $release"
  PYTHONPATH=$folder .venv/bin/pytest tests/hosts/test_playwright.py tests/hosts/test_browsers.py -k "not driver" "$@"
done
