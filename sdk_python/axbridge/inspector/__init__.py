"""`axbridge inspect`: a local page that shows a live page, acts on it, and records tests."""
