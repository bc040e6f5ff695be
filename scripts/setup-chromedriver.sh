#!/usr/bin/env bash
# Makes sure of chromedriver, for the tests that attach to a WebDriver session.
source "$(dirname "$0")/lib.sh"

have chromedriver || apt_install chromium-driver ||
  give_up "chromedriver is missing: run 'sudo apt-get install chromium-driver', or put your Chrome's on PATH."
