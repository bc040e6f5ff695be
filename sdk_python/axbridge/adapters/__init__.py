"""One adapter for each kind of target. Each carries strings to a page and back."""
