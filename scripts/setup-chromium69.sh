#!/usr/bin/env bash
# Installs Chromium 69, as embedded in Qt 5.12. PyQt is under the GPL, so it has a venv of its own, for tests only.
source "$(dirname "$0")/lib.sh"

venv=$CACHE/chromium69
works() { "$venv/bin/python" -c 'import PyQt5.QtWebEngineWidgets' 2>/dev/null; }

if works; then exit 0; fi
[ "$(uname -sm)" = "Linux x86_64" ] || give_up "Chromium 69 needs Linux on x86-64."

say "installing Chromium 69 into $venv"
make_venv "$venv"
pip_install "$venv" PyQt5==5.12.3 PyQtWebEngine==5.12.1 || give_up "PyQt 5.12 could not be installed."

libraries=(libasound2 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libnss3 libx11-xcb1 libxcomposite1
  libxcursor1 libxdamage1 libxi6 libxkbcommon0 libxrandr2 libxtst6 fonts-liberation)
works || { apt_install "${libraries[@]}" && works; } ||
  give_up "Chromium 69 lacks system libraries: on Debian run 'sudo apt-get install ${libraries[*]}'."
