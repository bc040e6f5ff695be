"""Turn what was done on a page into a pytest file."""
