"""The index-ai manifest that a page advertises."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from urllib.parse import urljoin

from ..static.document import Document

_RELATION = "agent-manifest"
_PIECE = re.compile(r'<([^<>]*)>|;\s*([\w*-]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s;,]*))')


def advertised_manifest(doc: Document, headers: Mapping[str, str]) -> str | None:
    """The URL in a `link` element, else in the `Link` header."""
    for link in doc.root.iter("link"):
        href = link.get("href", "").strip()
        if href and _RELATION in link.get("rel", "").lower().split() and (url := doc.absolute(href)):
            return url
    for target in _header_targets(headers.get("link", "")):
        try:
            return urljoin(doc.url, target)  # A header knows nothing of the page's `base`.
        except ValueError:
            continue
    return None


def _header_targets(header: str) -> Iterator[str]:
    """RFC 8288, 3. A quoted parameter may hold commas and angle brackets."""
    target = ""
    for piece in _PIECE.finditer(header):
        if piece[1] is not None:
            target = piece[1].strip()
        elif target and piece[2].lower() == "rel" and _RELATION in (piece[3] or piece[4] or "").lower().split():
            yield target
