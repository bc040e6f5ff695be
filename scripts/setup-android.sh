#!/usr/bin/env bash
# Makes sure of a JDK and Gradle for bridges/android, and leaves a link to that Gradle in the cache.
source "$(dirname "$0")/lib.sh"

GRADLE_VERSION=9.3.1
LINK=$CACHE/gradle/bin/gradle

major() { sed -n "s/^$1 \([0-9]*\).*/\1/p" | grep -m1 . || echo 0; }
good_jdk() { have javac && [ "$(javac -version 2>&1 | major javac)" -ge 17 ]; }

good_jdk || { apt_install default-jdk-headless && good_jdk; } ||
  give_up "A JDK of version 17 or later is missing: 'sudo apt-get install default-jdk-headless'," \
    "or on macOS 'brew install openjdk@17'."

[ ! -x "$LINK" ] || exit 0
rm -rf "$CACHE/gradle"
# Debian's own Gradle is version 4, far too old for the Kotlin plugin.
if have gradle && [ "$(gradle --version 2>/dev/null | major Gradle)" -ge 9 ]; then
  mkdir -p "$(dirname "$LINK")"
  ln -s "$(command -v gradle)" "$LINK"
  exit 0
fi
conda_install "$CACHE/gradle" "gradle=$GRADLE_VERSION" ||
  give_up "Gradle 9 or later is missing: 'brew install gradle', 'sdk install gradle', or see https://gradle.org/install."
