"""Hosts carry strings to a page and back.

`session` holds the logic and does no I/O, `view` drives it, and each kind of target has one adapter.
"""
