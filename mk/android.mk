# The Kotlin library. See docs/android.md.
ANDROID_GRADLE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/axbridge/gradle/bin/gradle
ANDROID_RUNTIME := bridges/android/src/main/kotlin/dev/axbridge/core/Runtime.kt
# The script is no part of the library's public interface.
ANDROID_EMBED := .venv/bin/axbridge script --runtime --language kotlin --package dev.axbridge.core | sed 's/^public val/internal val/'

.PHONY: embed-android test-android

embed-android: setup
	$(ANDROID_EMBED) > $(ANDROID_RUNTIME) && test -s $(ANDROID_RUNTIME)

test-android: setup
	@$(ANDROID_EMBED) | cmp -s - $(ANDROID_RUNTIME) || { echo "$(ANDROID_RUNTIME) is stale: run 'make embed-android'." >&2; exit 1; }
	@scripts/setup-chromium.sh
	@scripts/setup-android.sh
	@if [ -x "$(ANDROID_GRADLE)" ]; then \
	  "$(ANDROID_GRADLE)" --no-daemon --console=plain -p bridges/android check publishAllPublicationsToBuildRepository; fi
