"""Keep unclosed formatting tags from the HTML parser, which opens each of them again in every later paragraph."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ..errors import BridgeError
from .nesting import KEEPS_CONTENT

_FLATTEN_FROM, MAX_UNCLOSED = 16, 32
_ALIKE = 3  # The standard's "Noah's Ark" clause keeps only so many with the same attributes.
_CELL_ENDS = ("table", "td", "th", "tr")
# Comments, raw text and tags with a `<` inside are matched to pass over what only looks like such a tag.
_TAG = re.compile(
    r"<(?:!--.*?(?:-->|\Z)|(script|style|textarea)\b.*?(?:</\1|\Z)"
    r"|(/?)(b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u|table|td|th|tr)(?=[\s/>])([^>]*)>?"
    r"|[a-z][^<>]*<[^>]*>?)",
    re.IGNORECASE | re.DOTALL,
)


@dataclass
class _Scope:
    """The document, a table or a cell. What was left open in a cell ends with it."""

    tag: str
    unclosed: list[tuple[str, str]] = field(default_factory=list)


def with_bounded_formatting(html: str) -> str:
    """Close each one past the first few as it opens. Its text stays, and only loses a colour or a weight."""
    scopes = [_Scope("")]

    def rewrite(tag: re.Match[str]) -> str:
        name = (tag[3] or "").lower()
        if name in _CELL_ENDS:
            _cross(scopes, name, is_end=bool(tag[2]))
            return tag[0]
        unclosed, entry = scopes[-1].unclosed, (name, tag[4])
        if name and tag[2]:
            last = next((at for at in reversed(range(len(unclosed))) if unclosed[at][0] == name), None)
            if last is not None:
                del unclosed[last]
        elif name and unclosed.count(entry) < _ALIKE:
            if len(unclosed) >= _FLATTEN_FROM and not KEEPS_CONTENT.search(tag[4]):
                return f"{tag[0]}</{name}>"
            if len(unclosed) >= MAX_UNCLOSED:
                raise BridgeError("limit", f"the page leaves more than {MAX_UNCLOSED} formatting tags unclosed")
            unclosed.append(entry)
        return tag[0]

    return _TAG.sub(rewrite, html)


def _cross(scopes: list[_Scope], name: str, *, is_end: bool) -> None:
    if name == "table" and not is_end:
        # What is open between a table's cells stays open after it.
        scopes.append(_Scope(name, scopes[-1].unclosed))
        return
    if scopes[-1].tag == "cell":
        scopes.pop()
    if scopes[-1].tag == "table" and name == "table":
        scopes.pop()
    elif scopes[-1].tag == "table" and name != "tr" and not is_end:
        scopes.append(_Scope("cell"))
