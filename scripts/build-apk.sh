#!/usr/bin/env bash
# Builds a debug APK of android-sample without the Android SDK, and checks it. scripts/setup-apk.sh gets the tools.
source "$(dirname "$0")/lib.sh"

APP=$ROOT/android-sample/app
DEX=$ROOT/android-sample/dex
WORK=$DEX/build/apk
APK=$ROOT/android-sample/build/axbridge-sample.apk
SHOP=$ROOT/demo/shop
GRADLE=$CACHE/gradle/bin/gradle
FRAMEWORK=/usr/share/android-framework-res/framework-res.apk
KEYSTORE=$CACHE/sample-debug.keystore

say() { echo "apk: $*" >&2; }

for tool in "$GRADLE" aapt2 apksigner dexdump zip zipalign; do
  have "$tool" || give_up "$tool is missing: run scripts/setup-apk.sh."
done

# Android Studio's build file is the one source of these.
setting() { sed -n "s/^ *$1 = \"\?\([^\"]*\)\"\?$/\1/p" "$APP/build.gradle.kts" | grep . || die "app/build.gradle.kts has no $1."; }
PACKAGE=$(setting namespace)
MIN_SDK=$(setting minSdk)
TARGET_SDK=$(setting targetSdk)
VERSION_CODE=$(setting versionCode)
VERSION_NAME=$(cat "$ROOT/VERSION")

link_resources() {
  # The Android Gradle plugin refuses a package in the manifest, and aapt2 needs one.
  sed "s/<manifest /<manifest package=\"$PACKAGE\" /" "$APP/src/main/AndroidManifest.xml" >AndroidManifest.xml
  aapt2 compile --dir "$APP/src/main/res" -o res.zip
  aapt2 link -I "$FRAMEWORK" --manifest AndroidManifest.xml -A "$SHOP" --java java --debug-mode \
    --min-sdk-version "$MIN_SDK" --target-sdk-version "$TARGET_SDK" \
    --version-code "$VERSION_CODE" --version-name "$VERSION_NAME" -o unsigned.apk res.zip
}

add_code() {
  "$GRADLE" --quiet --no-daemon --project-dir "$DEX" -PminSdk="$MIN_SDK" dex
  jar xf "$DEX/build/classes.zip"
  zip -q unsigned.apk classes*.dex
}

sign() {
  # The key is kept, so that a new build installs over the last one.
  [ -f "$KEYSTORE" ] || keytool -genkeypair -keystore "$KEYSTORE" -storepass android -alias debug -keyalg RSA \
    -validity 10000 -dname "CN=Android Debug" >keytool.log 2>&1 || die "$(cat keytool.log)"
  zipalign 4 unsigned.apk aligned.apk
  apksigner sign --ks "$KEYSTORE" --ks-pass pass:android --out signed.apk aligned.apk
}

check() {
  apksigner verify signed.apk
  zipalign -c 4 signed.apk
  mkdir unpacked
  (cd unpacked && jar xf ../signed.apk)
  diff -r "$SHOP" unpacked/assets || die "The APK's assets differ from demo/shop."

  local activity class id
  activity=$(aapt2 dump badging signed.apk | sed -n "s/^launchable-activity: name='\([^']*\)'.*/\1/p")
  dexdump unpacked/classes*.dex | grep -a "Class descriptor" >classes.txt
  for class in "$activity" dev.axbridge.AxBridge androidx.webkit.WebViewCompat kotlin.Unit; do
    grep -qF "'L${class//.//};'" classes.txt || die "The APK has no class '$class'."
  done
  ! grep -qF "'Landroid/" classes.txt || die "The APK holds classes of the Android API."
  grep -qa __AXBRIDGE__ unpacked/classes*.dex || die "The APK has no runtime script."

  aapt2 dump xmltree --file res/layout/main.xml --file res/layout/actions.xml signed.apk >layout.txt
  # shellcheck disable=SC2016
  sed -n 's/^| `\(ax_[a-z_]*\)` .*/\1/p' "$ROOT/docs/reference/samples.md" | grep . >ids.txt || die "docs/reference/samples.md lists no ids."
  while read -r id; do
    grep -q "contentDescription.*=\"$id\"" layout.txt || die "The APK's layout lacks the accessibility id $id."
  done <ids.txt
}

# Two builds in one checkout take turns.
mkdir -p "$(dirname "$APK")"
exec 9>"$APK.lock"
flock 9

rm -rf "$WORK" "$APK"
mkdir -p "$WORK"
cd "$WORK"
link_resources
add_code
sign
check
mv signed.apk "$APK"
say "built and verified ${APK#"$ROOT/"}"
