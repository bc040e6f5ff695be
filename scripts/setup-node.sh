#!/usr/bin/env bash
# Makes sure of Node, then installs the locked packages of the folder in the first argument.
source "$(dirname "$0")/lib.sh"

{ have node && have npm; } || apt_install nodejs npm ||
  die "Node is missing. Install Node 18.18 or later: 'sudo apt-get install nodejs npm', or on macOS 'brew install node'."
cd "$ROOT/$1"
npm ci --no-audit --no-fund --loglevel=error
