"""A bound on the work that one page may cause.

A small page can ask for much: every rule may match every element, and every name may repeat the longest text.
Whatever can grow faster than the page spends from one allowance. It counts steps, not time, so a result never varies.
"""

from __future__ import annotations

from ..errors import BridgeError

# A step is about what Lexbor takes to test an element against a selector.
VISIT = 100  # Reading a node in Python.
CHARACTER = 2  # Copying one.
_FOR_ANY_PAGE = 100_000_000
_FOR_EACH_CHARACTER = 50


class Effort:
    def __init__(self, page_length: int) -> None:
        self._left = _FOR_ANY_PAGE + _FOR_EACH_CHARACTER * page_length

    def spend(self, steps: int, cause: str) -> None:
        self._left -= steps
        if self._left < 0:
            raise BridgeError("limit", f"the page's {cause} take too much work for its size; take a live snapshot")
