# Generated from protocol/ by `make generate`. Do not edit.
"""The wire's version and limits."""

WIRE_VERSION = 1
MAX_NODE_DEPTH = 64
MAX_UPLOAD_BYTES = 10485760
MAX_UPLOAD_FILES = 100
FIRST_POLLS_MS = (20, 5, 5, 5, 5, 10, 20)
NAVIGABLE_URL = "((https?|capacitor|ionic|app|tauri)://[^/\\x00-\\x20]|file:///)[^\\x00-\\x1f\\x7f]*|about:blank"
APP_URL = "(?!chrome|content:|file:|intent:|javascript:)[a-z][a-z0-9+.-]*://[^/\\x00-\\x20][^\\x00-\\x1f\\x7f]*"
