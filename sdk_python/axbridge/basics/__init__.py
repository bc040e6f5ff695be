"""Small helpers that know nothing of pages: strings, URLs and time limits."""
