.PHONY: apk

apk:
	@scripts/setup-apk.sh
	@scripts/build-apk.sh

test-android: apk
