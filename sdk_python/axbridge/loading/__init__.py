"""Get a page's HTML from a file or over HTTP."""
