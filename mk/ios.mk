# The Swift library. See docs/guides/ios.md.
IOS_EXAMPLES := $(addprefix bridges/ios/Examples/,FirstSnapshot.swift ShopView.swift Observe.swift Tools.swift Hooks.swift)
IOS_DOCS := docs/guides/ios.md docs/reference/swift.md
IOS_DISPLAY := $(if $(filter Linux,$(shell uname)),xvfb-run --auto-servernum)
SWIFT_FILES := Package.swift bridges/ios ios-sample

.PHONY: check-ios-docs format-ios lint-ios test-ios

check-ios-docs:
	@test "$$(awk '/^```/ { code = $$0 == "```swift"; next } code' $(IOS_DOCS))" = "$$(cat $(IOS_EXAMPLES))" || \
		{ echo "the Swift in $(IOS_DOCS) differs from bridges/ios/Examples" >&2; exit 1; }

format-ios:
	@scripts/setup-swift.sh
	scripts/with-swift.sh swift format --in-place --recursive --parallel $(SWIFT_FILES)

lint-ios:
	@scripts/setup-swift.sh
	scripts/with-swift.sh swift format lint --strict --recursive --parallel $(SWIFT_FILES)

# Warnings are errors here, not in Package.swift: Xcode refuses that flag in a dependency.
test-ios: check-ios-docs lint-ios
	scripts/with-swift.sh bridges/ios/check-apple-files.sh
	scripts/with-swift.sh $(IOS_DISPLAY) swift test --disable-swift-testing --scratch-path .cache/swift -Xswiftc -warnings-as-errors
