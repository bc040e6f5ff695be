# The Kotlin library. See docs/android.md.
ANDROID_GRADLE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/axbridge/gradle/bin/gradle
ANDROID_RUNTIME := bridges/android/src/main/kotlin/dev/axbridge/core/Runtime.kt
# The script is no part of the library's public interface.
ANDROID_EMBED := .venv/bin/axbridge script --runtime --language kotlin --package dev.axbridge.core | sed 's/^public val/internal val/'
# Takes a language, a name and a package, and prints the tool definitions as a constant. ios.mk uses it too.
TOOLS_SOURCE := .venv/bin/python -c 'import json, sys; from axbridge.scripts.sources import as_source; \
  tools = json.dumps(json.load(open("sdk_python/axbridge/data/tools.json", "rb")), separators=(",", ":")); \
  print(as_source(tools, *sys.argv[1:]).replace("by `axbridge script`", "from tools.json", 1).rstrip())'
ANDROID_TOOLS := bridges/android/src/main/kotlin/dev/axbridge/tools/Definitions.kt
ANDROID_EMBED_TOOLS = $(TOOLS_SOURCE) kotlin AXBRIDGE_TOOLS dev.axbridge.tools | sed 's/^public val/internal val/'

.PHONY: embed-android test-android

embed-android: setup
	$(ANDROID_EMBED) > $(ANDROID_RUNTIME) && test -s $(ANDROID_RUNTIME)
	$(ANDROID_EMBED_TOOLS) > $(ANDROID_TOOLS) && test -s $(ANDROID_TOOLS)

test-android: setup
	@$(ANDROID_EMBED) | cmp -s - $(ANDROID_RUNTIME) || { echo "$(ANDROID_RUNTIME) is stale: run 'make embed-android'." >&2; exit 1; }
	@$(ANDROID_EMBED_TOOLS) | cmp -s - $(ANDROID_TOOLS) || { echo "$(ANDROID_TOOLS) is stale: run 'make embed-android'." >&2; exit 1; }
	@scripts/setup-chromium.sh
	@scripts/setup-android.sh
	@if [ -x "$(ANDROID_GRADLE)" ]; then \
	  "$(ANDROID_GRADLE)" --no-daemon --console=plain -p bridges/android check publishAllPublicationsToBuildRepository; fi
