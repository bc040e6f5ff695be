# The Dart package. See docs/guides/flutter.md.
DART := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/axbridge/dart/bin/dart

.PHONY: format-flutter test-flutter

format-flutter test-flutter: export DASH__SUPPRESS_ANALYTICS := true

format-flutter:
	@scripts/setup-dart.sh
	cd bridges/flutter && "$(DART)" pub get --offline --example >/dev/null && "$(DART)" format .

test-flutter:
	@scripts/setup-chromium.sh
	@scripts/setup-dart.sh
	@if [ -x "$(DART)" ]; then cd bridges/flutter && \
	  "$(DART)" pub get --offline --example >/dev/null && \
	  "$(DART)" format --output=none --set-exit-if-changed . && \
	  "$(DART)" analyze --fatal-infos && \
	  "$(DART)" --enable-asserts test/all.dart $(ONLY); fi
