"""Assertions about a page, for any test runner. The pytest fixtures are in `pytest_axbridge`."""

from .baselines import assert_matches_snapshot
from .expecting import expect
from .presence import assert_absent, assert_present
from .traces import Trace, trace

__all__ = ["Trace", "assert_absent", "assert_matches_snapshot", "assert_present", "expect", "trace"]
