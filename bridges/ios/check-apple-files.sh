#!/usr/bin/env bash
# Checks the Swift files that only Xcode can build. Run it from the repository's root, with swiftc on PATH.
set -euo pipefail

# An inactive #if block is parsed too.
find bridges/ios/Sources bridges/ios/Examples ios-sample -name '*.swift' -print0 | xargs -0 -n 1 swiftc -frontend -parse

out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
strict=(-swift-version 6 -warnings-as-errors -I "$out")
if [ "$(uname)" = Linux ]; then
  swiftc "${strict[@]}" -emit-module -parse-as-library -module-name WebKit -o "$out/WebKit.swiftmodule" bridges/ios/Tests/StandInWebKit/*.swift
  swiftc "${strict[@]}" -emit-module -parse-as-library -module-name SwiftUI -o "$out/SwiftUI.swiftmodule" bridges/ios/Tests/StandInSwiftUI/*.swift
fi
find bridges/ios/Sources -name '*.swift' \
  -exec swiftc "${strict[@]}" -emit-module -wmo -module-name AxBridgeKit -o "$out/AxBridgeKit.swiftmodule" {} +
swiftc "${strict[@]}" -typecheck bridges/ios/Examples/*.swift bridges/ios/Tests/CompatibilityWithWebKit.swift
swiftc "${strict[@]}" -typecheck ios-sample/Sources/{Row,Inspector}.swift
