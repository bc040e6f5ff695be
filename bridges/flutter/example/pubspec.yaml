# The code of docs/guides/flutter.md. It is analysed against stand-ins, and never run. An app takes the real plugins.
name: axbridge_example
publish_to: none

environment:
  sdk: ^3.7.0

dependencies:
  axbridge: { path: .. }
  flutter_inappwebview: { path: stand_ins/flutter_inappwebview }
  webview_flutter: { path: stand_ins/webview_flutter }
