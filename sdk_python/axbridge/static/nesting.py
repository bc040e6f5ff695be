"""Keep absurd nesting from the HTML parser, whose work for each tag grows with the number of open elements."""

from __future__ import annotations

import re
from collections import Counter

from ..errors import BridgeError

MAX_OPEN = 10_000
_FLATTEN_FROM = 1_000
_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea)\b.*?(?:</\1|\Z)|<(/?)([a-z][^\s/<>]*)([^>]*)>?",
    re.IGNORECASE | re.DOTALL,
)
_NEVER_PILE_UP = re.compile(
    "a|area|base|body|br|button|col|dd|dt|embed|form|head|hr|html|img|input|li|link|meta|option|p|param"
    "|source|tbody|td|th|tr|track|wbr"
)
KEEPS_CONTENT = re.compile(r"hidden|none|role", re.IGNORECASE)


def with_bounded_nesting(html: str) -> str:
    """Close each very deep wrapper as it opens, so that its content follows it. Browsers flatten there too."""
    if html.count("<") < 2 * MAX_OPEN:
        return html
    stack: list[tuple[str, bool]] = []
    open_tags: Counter[str] = Counter()
    depth = 0

    def rewrite(tag: re.Match[str]) -> str:
        nonlocal depth
        name = (tag[3] or "").lower()
        if not name or _NEVER_PILE_UP.fullmatch(name) or (tag[4].endswith("/") and open_tags["svg"]):
            return tag[0]
        if not tag[2]:
            flat = depth >= _FLATTEN_FROM and name != "select" and not KEEPS_CONTENT.search(tag[4])
            stack.append((name, flat))
            open_tags[name] += 1
            depth += not flat
            if depth > MAX_OPEN:
                raise BridgeError("limit", f"the page nests elements more than {MAX_OPEN} deep")
            return f"{tag[0]}</{name}>" if flat else tag[0]
        while open_tags[name]:
            closed, flat = stack.pop()
            open_tags[closed] -= 1
            depth -= not flat
            if closed == name:
                return " " if flat else tag[0]
        return tag[0]

    return _TAG.sub(rewrite, html)
