"""Read a page in a WebView, in a desktop browser and from its HTML, and score the trees. See docs/compare.md."""
