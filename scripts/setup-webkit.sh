#!/usr/bin/env bash
# Makes sure of WebKitGTK, its bindings for the system's Python, and a virtual display for its window.
source "$(dirname "$0")/lib.sh"

if have Xvfb && /usr/bin/python3 -c 'import gi; gi.require_version("WebKit2", "4.1")' 2>/dev/null; then exit 0; fi

packages=(gir1.2-webkit2-4.1 python3-gi xvfb fonts-liberation)
apt_install "${packages[@]}" ||
  give_up "WebKitGTK is missing. It needs Linux; on Debian run 'sudo apt-get install ${packages[*]}'."
