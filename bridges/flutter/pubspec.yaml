name: axbridge
description: Reads the page in a WebView as a compact semantic tree, follows its changes, and acts on it by ref.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.7.0
