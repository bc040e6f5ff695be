"""One node as one line of the text format. Mirrors bridges/js/src/render/line.ts; a parity test holds them together."""

from __future__ import annotations

import re
from decimal import Decimal
from string import punctuation

from ..basics.strings import SPACE
from ..model.generated.messages import Node

_SPECIAL = re.compile(r'["\\\x00-\x1f\x7f-\x9f\u2028\u2029]')
_SHORT_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}
_BARE = re.compile(r"[!#-~]+")
_PLAIN_WORD = re.compile(r"[\w-]+", re.ASCII)
_FEW_CHILDREN = 20
_NOT_WORDS = re.compile(f"[{re.escape(punctuation)}{SPACE}]+")


def quote(text: str) -> str:
    """A JSON string in which nothing can pass for a line break or a terminal command."""
    return '"' + _SPECIAL.sub(lambda match: _SHORT_ESCAPES.get(match[0], f"\\u{ord(match[0]):04x}"), text) + '"'


def word(text: str) -> str:
    """The runtime's own words are plain; a forged reply's may be anything."""
    return text if _PLAIN_WORD.fullmatch(text) else quote(text)


def bare(text: str) -> str:
    """An address or a cursor needs quotes only if it has odd characters."""
    return text if _BARE.fullmatch(text) else quote(text)


def line_of(node: Node, urls: bool) -> str:
    is_select = node.tag == "select" and node.children
    parts = (
        _label(node),
        node.ref and word(node.ref),
        node.input_type and f"type={word(node.input_type)}",
        node.value and f"value={quote(node.value)}",
        node.placeholder and f"placeholder={quote(node.placeholder)}",
        node.role not in ("link", "button") and node.description and f"description={quote(node.description)}",
        *(_state(key, value) for key, value in node.state.items() if not _goes_unsaid(node, key)),
        is_select and f"options=[{','.join(quote(item.name) for item in node.walk() if item.role == 'option')}]",
        node.unavailable and f"unavailable={word(node.unavailable)}",
        node.origin and f"origin={bare(node.origin)}",
        node.cut and f"cut={node.cut}",
        urls and node.url and f"url={quote(node.url)}",
        node.shape and f"shape={word(node.shape)}",
        node.color and f"color={bare(node.color)}",
        node.background and f"background={bare(node.background)}",
        node.bounds and f"bounds={','.join(map(_number, node.bounds))}",
        node.selector and f"selector={quote(node.selector)}",
        node.attributes and f"attributes={{{','.join(f'{quote(k)}:{quote(v)}' for k, v in node.attributes.items())}}}",
    )
    return " ".join(str(part) for part in parts if part)


def _label(node: Node) -> str:
    if node.role == "text":
        return quote(node.name)
    label = "clickable" if node.role == "generic" and node.interactive else word(node.role)
    if node.name and not _children_say_name(node):
        label += f" {quote(node.name)}"
    return f"{label} ~{quote(node.hint)}" if node.hint else label


def _children_say_name(node: Node) -> bool:
    """Whether the lines below spell out the name, as in a heading that holds a link. Punctuation may be missing."""
    if node.ref or not 0 < len(node.children) <= _FEW_CHILDREN or not all(child.name for child in node.children):
        return False
    return _words("".join(child.name for child in node.children)) == _words(node.name)


def _words(text: str) -> str:
    return _NOT_WORDS.sub("", text).lower() or text


def _goes_unsaid(node: Node, key: str) -> bool:
    return key == "offscreen" or (key == "level" and node.role == "heading" and node.state.get("level") == 2)


def _state(key: str, value: object) -> str:
    if isinstance(value, str):
        return f"{word(key)}={word(value)}"
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return word(key) if value is True else ""
    return f"{word(key)}={_number(value)}"


def _number(value: float) -> str:
    """As JavaScript writes it: an exponent only outside 1e-6 to 1e21, and no `.0`."""
    exact = Decimal(repr(value))
    if value == 0 or 1e-6 <= abs(value) < 1e21:
        plain = f"{exact:f}"
        return plain.removesuffix(".0")
    return f"{exact:e}"
