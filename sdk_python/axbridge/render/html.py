"""The Jinja environment of the HTML and XML documents. Their common look and parts are in templates/shared."""

from __future__ import annotations

import base64
import re
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

# What XML can't hold, and what would reorder the text around it.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_PART = re.compile(
    rf"(?P<name>~?{_QUOTED})|(?P<ref>e\d+(?!\S))|(?P<role>^[a-z][\w-]*(?!\S))|(?P<detail>(?:{_QUOTED}|\S)+)"
)
_LINE = re.compile(r"(?:(?P<sign>[-+~]) )?(?P<indent> *)(?P<rest>.*)", re.DOTALL)


class StyledLine(NamedTuple):
    sign: str
    """`+`, `-` or `~` in a list of changes, and otherwise empty."""
    depth: int
    parts: list[tuple[str, str]]
    """Each has a kind, which is `role`, `name`, `ref` or `detail`, and a text."""


def styled(line: str) -> StyledLine:
    """Split a line of the text format into the parts that a page colours."""
    match = _LINE.fullmatch(line)
    assert match, "the pattern fits any string"
    parts = [(part.lastgroup or "detail", as_text(part[0])) for part in _PART.finditer(match["rest"])]
    return StyledLine(match["sign"] or "", len(match["indent"]), parts)


def as_text(text: str) -> str:
    """Spell out the characters that would break a document or disguise its text."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def data_url(image: bytes) -> str:
    """The image is a PNG or a JPEG."""
    kind = "png" if image.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(image).decode()}"


def _finalized(value: object) -> object:
    return as_text(value) if isinstance(value, str) and not isinstance(value, Markup) else value


TEMPLATES = Environment(
    loader=PackageLoader("axbridge"),
    autoescape=True,
    finalize=_finalized,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters.update(styled=styled, data_url=data_url)
