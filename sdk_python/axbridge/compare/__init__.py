"""Score the trees of a page in a WebView, in a desktop browser and as HTML. See docs/reference/compare.md."""
