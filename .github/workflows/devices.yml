# The device tests, on the two sample apps. actionlint checks this file, but it has never been run.
name: Devices

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read

env:
  APPIUM: appium@3.9.0
  PYTEST: .venv/bin/pytest tests/device --axbridge-appium=http://127.0.0.1:4723

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - uses: gradle/actions/setup-gradle@v4
        with: { gradle-version: "8.14" }
      - run: make setup
      - run: gradle -p android-sample assembleDebug
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Start Appium
        run: |
          npm install --global "$APPIUM"
          appium driver install uiautomator2
          # The driver fetches the chromedriver that matches the emulator's WebView.
          appium --address 127.0.0.1 --allow-insecure uiautomator2:chromedriver_autodownload > appium.log 2>&1 &
          curl --silent --fail --retry 30 --retry-delay 2 --retry-connrefused http://127.0.0.1:4723/status
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: scripts/run-on-emulator.sh ${{ env.PYTEST }} --axbridge-caps=tests/device/capabilities/android.json
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: android
          path: |
            appium.log
            axbridge-artifacts

  ios:
    runs-on: macos-15
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - run: make setup
      - name: Build the app
        working-directory: ios-sample
        run: |
          brew install xcodegen
          xcodegen
          xcodebuild -scheme AxBridgeSample -sdk iphonesimulator -derivedDataPath build
      - name: Start Appium
        run: |
          npm install --global "$APPIUM"
          appium driver install xcuitest
          appium --address 127.0.0.1 > appium.log 2>&1 &
          curl --silent --fail --retry 30 --retry-delay 2 --retry-connrefused http://127.0.0.1:4723/status
      - run: ${{ env.PYTEST }} --axbridge-caps=tests/device/capabilities/ios.json
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: ios
          path: |
            appium.log
            axbridge-artifacts
