"""A compact semantic tree of the page in a mobile WebView."""
