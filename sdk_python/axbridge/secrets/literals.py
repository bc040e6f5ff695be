"""Hide secrets in text that may be Python source, where a value can be spelt with escapes."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Callable, Collection

from .copies import REDACTED, Copies

_LITERAL = re.compile(r"""(?<!\w)[rRuU]?(['"])(?:(?!\1)[^\\\n]|\\.){0,2000}\1|(?<![\w.])[0-9]+(?=\s*\))""")


def hider(values: Collection[str]) -> Callable[[str], str]:
    """A function that hides these values. One too short to find in running text is still hidden as a literal."""
    copies, whole = Copies(values), {value for value in values if len(value) > 2}
    return lambda text: copies.hide(without_literals(text, whole))


def without_literals(text: str, values: Collection[str]) -> str:
    """Replace each string that is one of the values, and each such number that is a call's last argument."""

    def hidden(literal: re.Match[str]) -> str:
        if not literal[1]:
            return REDACTED if literal[0] in values else literal[0]
        start = literal.end(1) - literal.start()
        inner = literal[0][start:-1]
        is_secret = inner in values or ("\\" in inner and _value_of(literal[0]) in values)
        # Two apostrophes in prose are no literal, and may have one between them.
        return literal[0][:start] + (REDACTED if is_secret else without_literals(inner, values)) + literal[1]

    return _LITERAL.sub(hidden, text) if values else text


def _value_of(literal: str) -> object:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About escapes that Python doesn't know.
        try:
            return ast.literal_eval(literal)
        except (SyntaxError, ValueError):
            return None
