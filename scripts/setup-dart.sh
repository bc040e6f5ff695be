#!/usr/bin/env bash
# Makes sure of a Dart SDK for bridges/flutter, and leaves it, or a link to it, in the cache.
source "$(dirname "$0")/lib.sh"

# The formatter's style changes between releases, so the checks need this minor version.
DART_VERSION=3.12.1
LINK=$CACHE/dart/bin/dart

is_good() { [[ $("$1" --version 2>&1) == *" ${DART_VERSION%.*}."* ]]; }

! is_good "$LINK" || exit 0
rm -rf "$CACHE/dart"
if is_good dart; then
  mkdir -p "$(dirname "$LINK")"
  ln -s "$(command -v dart)" "$LINK"
  exit 0
fi
conda_install "$CACHE/dart" "dart-sdk=$DART_VERSION" ||
  give_up "Dart ${DART_VERSION%.*} is missing: see https://dart.dev/get-dart, or install micromamba."
# conda-forge's package lacks this file of the SDK, and the analyzer needs it.
echo "$DART_VERSION" >"$CACHE/dart/version"
