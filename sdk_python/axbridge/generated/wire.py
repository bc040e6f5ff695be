# Generated from protocol/ by `make generate`. Do not edit.
"""The wire's version and limits."""

WIRE_VERSION = 1
MAX_NODE_DEPTH = 64
