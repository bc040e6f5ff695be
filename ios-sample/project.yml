# Run `xcodegen` in this folder, then open AxBridgeSample.xcodeproj.
name: AxBridgeSample
options:
  deploymentTarget:
    iOS: "15.0"
packages:
  AxBridge:
    path: ..
targets:
  AxBridgeSample:
    type: application
    platform: iOS
    sources:
      - Sources
      - path: ../demo/shop
        type: folder
        buildPhase: resources
    dependencies:
      - package: AxBridge
        product: AxBridge
    info:
      path: Info.plist
      properties:
        CFBundleDisplayName: axbridge sample
        UILaunchScreen: {}
        # So that the address bar can open a development server.
        NSAppTransportSecurity:
          NSAllowsArbitraryLoadsInWebContent: true
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: dev.axbridge.sample
        SWIFT_VERSION: "6.0"
        # XcodeGen's presets name an icon, and the app has none.
        ASSETCATALOG_COMPILER_APPICON_NAME: ""
    scheme: {}
