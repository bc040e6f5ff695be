"""`read` beside trafilatura."""
