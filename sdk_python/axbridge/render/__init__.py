"""The text format, and its size in tokens."""
