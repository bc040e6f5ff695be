#!/usr/bin/env bash
# Builds every package of a release from the last commit, into dist/. It publishes nothing.
source "$(dirname "$0")/lib.sh"

DIST=$ROOT/dist
GRADLE=$CACHE/gradle/bin/gradle

say() { echo "release: $*" >&2; }

[ -z "$(git -C "$ROOT" status --porcelain)" ] || die "A release is built from a commit: commit your changes first."
[ -x "$GRADLE" ] || die "Gradle is missing: run scripts/setup-android.sh."

# A clean copy keeps ignored files and earlier builds out of the packages.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git -C "$ROOT" archive HEAD | tar -x -C "$work"
cd "$work"
version=$(cat VERSION)

"$ROOT/.venv/bin/python" -m hatchling build --directory dist
"$GRADLE" --quiet --no-daemon --project-dir bridges/android publishAllPublicationsToBuildRepository
jar --create --no-manifest --file "dist/axbridge-maven-$version.zip" -C bridges/android/build/repository .
(cd bridges/npm && npm ci --no-audit --no-fund --loglevel=error && npm pack --silent --pack-destination "$work/dist")
# The layout of `swift package archive-source`, which would need a toolchain and pack the whole repository.
git -C "$ROOT" archive --prefix=AxBridge/ --output "$work/dist/axbridge-swift-$version.zip" HEAD \
  Package.swift LICENSE bridges/ios/Sources bridges/ios/Tests
git -C "$ROOT" archive --prefix=axbridge/ --add-file="$work/LICENSE" --output "$work/dist/axbridge-dart-$version.zip" \
  HEAD:bridges/flutter pubspec.yaml lib
(cd dist && shasum --algorithm 256 -- * >../SHA256SUMS)

rm -rf "$DIST"
mv SHA256SUMS dist
mv dist "$DIST"
say "built $version into dist/:"
ls "$DIST"
