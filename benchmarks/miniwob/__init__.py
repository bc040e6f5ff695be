"""MiniWoB++, played through axbridge and graded by the pages. See docs/miniwob.md."""
