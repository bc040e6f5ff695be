# The Kotlin library. See docs/guides/android.md.
ANDROID_GRADLE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/axbridge/gradle/bin/gradle

.PHONY: format-android test-android

format-android:
	@scripts/setup-android.sh
	"$(ANDROID_GRADLE)" --no-daemon --console=plain -p bridges/android format

test-android:
	@scripts/setup-chromium.sh
	@scripts/setup-android.sh
	@if [ -x "$(ANDROID_GRADLE)" ]; then \
	  "$(ANDROID_GRADLE)" --no-daemon --console=plain -p bridges/android check publishAllPublicationsToBuildRepository; fi
