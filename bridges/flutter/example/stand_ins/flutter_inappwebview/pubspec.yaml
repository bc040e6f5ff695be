name: flutter_inappwebview
description: A stand-in that only declares what the examples use.
publish_to: none

environment:
  sdk: ^3.7.0
