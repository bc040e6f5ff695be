"""Split style sheets into rules. It never fails, and takes time in step with the sheet's length.

A full parser is too slow here: on pages with large sheets, tinycss2 alone takes several times as long as the
whole extraction.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from .media import media_matches

UNLAYERED = 1 << 30
_MAX_SELECTOR = 50_000
_MAX_NESTED_SELECTOR = 2_000
_INLINE_IMAGE = 100  # A longer data URL is a picture, not part of a selector.
# Every branch matches once it has begun, so nothing backtracks. To CSS, a bare CDATA section is one bracket.
_OPAQUE = re.compile(
    r"""/\*.*?(?:\*/|\Z)|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?|\\.|<!\[CDATA\[.*?(?:\]\]>|\Z)""", re.DOTALL
)
_STRUCTURAL = re.compile(r"\\?([{};,()\[\]!])|\\.", re.DOTALL)
_HEX_ESCAPES = [f"\\{code:06x} " if chr(code) in "{};,()[]!" else chr(code) for code in range(128)]
_ESCAPE = re.compile(r"\\(?:([\da-fA-F]{1,6})\s?|(.))", re.DOTALL)
_media_matches = lru_cache(256)(media_matches)


class Block(NamedTuple):
    selector: str
    layer: int


Rule = tuple[str, str, int]  # Selectors, declarations, and the rank of the cascade layer.


def without_syntax_in_strings(css: str) -> str:
    """Drop comments, and write quoted or escaped punctuation as hex escapes, so that plain splitting is safe."""
    return _OPAQUE.sub(_masked, css)


def _masked(match: re.Match[str]) -> str:
    text = match[0]
    if text.startswith("data:image/", 1) and len(text) > _INLINE_IMAGE:
        return '""'
    if text[0] == "/":
        return ""
    return _STRUCTURAL.sub(_hex_escape, text) if "\\" in text else text.translate(_HEX_ESCAPES)


def _hex_escape(match: re.Match[str]) -> str:
    return _HEX_ESCAPES[ord(match[1])] if match[1] else match[0]


def unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if not match[1]:
            return match[2]
        code = int(match[1], 16)
        return chr(code) if 0 < code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"

    return _ESCAPE.sub(character, text) if "\\" in text else text


def rules_of(css: str, layers: dict[str, int]) -> list[Rule]:
    """The rules that apply on a phone, in order. `layers` gathers the ranks of layers across sheets."""
    rules: list[Rule] = []
    outer: list[Block | None] = []
    top = Block("", UNLAYERED)
    block: Block | None = top
    for chunk in without_syntax_in_strings(css).replace("<!--", "").replace("-->", "").split("}"):
        *openings, body = chunk.split("{")
        if len(openings) == 1 and "@" not in openings[0] and not (block and block.selector):
            if block and len(openings[0]) < _MAX_SELECTOR:
                rules.append((openings[0], body, block.layer))
            continue
        for opening in openings:
            before, _, prelude = opening.rpartition(";")
            if block and block.selector and before:
                rules.append((block.selector, before, block.layer))
            for names in re.findall(r"@layer([^;]*)", before):
                for name in names.split(","):
                    layers.setdefault(name.strip(), len(layers))
            outer.append(block)
            block = block and _enter(block, prelude.strip(), layers)
        if block and block.selector:
            rules.append((block.selector, body, block.layer))
        block = outer.pop() if outer else top
    return rules


def _enter(block: Block, prelude: str, layers: dict[str, int]) -> Block | None:
    lower = prelude.lower()
    if lower.startswith("@media"):
        return block if _media_matches(lower[6:]) else None
    if lower.startswith("@supports"):
        return None if re.match(r"[\s(]*not\b|\s*\(-(?:ms|moz)-", lower[9:]) else block
    if lower.startswith("@layer"):
        return Block(block.selector, layers.setdefault(prelude[6:].strip() or f" {len(layers)}", len(layers)))
    if lower.startswith("@") or len(prelude) > _MAX_SELECTOR:
        return None
    if block.selector:
        parts = [part if "&" in part else "& " + part for part in split_selectors(prelude)]
        if sum(part.count("&") for part in parts) * len(block.selector) > _MAX_NESTED_SELECTOR:
            return None
        prelude = ",".join(parts).replace("&", f":is({block.selector})")
    return Block(prelude, block.layer) if prelude else None


def split_selectors(selectors: str) -> list[str]:
    if "(" not in selectors:
        return selectors.split(",")
    groups: list[list[str]] = []
    depth = 0
    for piece in selectors.split(","):
        if depth <= 0:
            groups.append([])
        groups[-1].append(piece)
        depth += piece.count("(") - piece.count(")")
    return [",".join(group) for group in groups]
