# The Swift library. See docs/ios.md.
IOS_RUNTIME := bridges/ios/Sources/AxBridgeKit/Wire/RuntimeScript.swift
IOS_EMBED = $(BIN)/axbridge script --runtime --language swift
IOS_TOOLS := bridges/ios/Sources/AxBridgeKit/Tools/Definitions.swift
# Takes a language, a name and a package, and prints the tool definitions as a constant.
TOOLS_SOURCE := .venv/bin/python -c 'import json, sys; from axbridge.scripts.sources import as_source; \
  tools = json.dumps(json.load(open("sdk_python/axbridge/data/tools.json", "rb")), separators=(",", ":")); \
  print(as_source(tools, *sys.argv[1:]).replace("by `axbridge script`", "from tools.json", 1).rstrip())'
IOS_EMBED_TOOLS = $(TOOLS_SOURCE) swift axbridgeTools
IOS_EXAMPLES := $(addprefix bridges/ios/Examples/,FirstSnapshot.swift Observe.swift Tools.swift Hooks.swift)
IOS_DISPLAY := $(if $(filter Linux,$(shell uname)),xvfb-run --auto-servernum)

.PHONY: embed-ios check-ios-copies test-ios

embed-ios: setup
	$(IOS_EMBED) --output $(IOS_RUNTIME)
	$(IOS_EMBED_TOOLS) > $(IOS_TOOLS)

check-ios-copies: setup
	@$(IOS_EMBED) | cmp -s - $(IOS_RUNTIME) || { echo "$(IOS_RUNTIME) is stale: run make embed-ios" >&2; exit 1; }
	@$(IOS_EMBED_TOOLS) | cmp -s - $(IOS_TOOLS) || { echo "$(IOS_TOOLS) is stale: run make embed-ios" >&2; exit 1; }
	@test "$$(awk '/^```/ { code = $$0 == "```swift"; next } code' docs/ios.md)" = "$$(cat $(IOS_EXAMPLES))" || \
		{ echo "the Swift in docs/ios.md differs from bridges/ios/Examples" >&2; exit 1; }

# Warnings are errors here, not in Package.swift: Xcode refuses that flag in a dependency.
test-ios: check-ios-copies
	@scripts/setup-swift.sh
	scripts/with-swift.sh bridges/ios/check-apple-files.sh
	scripts/with-swift.sh $(IOS_DISPLAY) swift test --disable-swift-testing --scratch-path .cache/swift -Xswiftc -warnings-as-errors
