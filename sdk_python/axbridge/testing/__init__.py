"""Assertions about a page, for any test runner. The pytest fixtures are in `pytest_axbridge`."""

from .baselines import assert_matches_snapshot
from .expecting import expect
from .presence import assert_absent, assert_present

__all__ = ["assert_absent", "assert_matches_snapshot", "assert_present", "expect"]
