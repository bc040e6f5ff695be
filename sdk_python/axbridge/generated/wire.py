# Generated from protocol/ by `make generate`. Do not edit.
"""The wire's version and limits."""

WIRE_VERSION = 1
MAX_NODE_DEPTH = 64
MAX_UPLOAD_BYTES = 10485760
MAX_UPLOAD_FILES = 100
