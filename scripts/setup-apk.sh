#!/usr/bin/env bash
# Makes sure of the tools that pack, sign and inspect an APK, and of the Kotlin library's toolchain.
source "$(dirname "$0")/lib.sh"

PACKAGES=(aapt android-framework-res apksigner dexdump zip zipalign)

"$ROOT/scripts/setup-android.sh"
apt_install "${PACKAGES[@]}" ||
  give_up "The APK tools are missing: on Debian, 'sudo apt-get install ${PACKAGES[*]}'." \
    "Elsewhere, open android-sample in Android Studio."
