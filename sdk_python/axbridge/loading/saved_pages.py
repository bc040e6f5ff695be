"""The text of a saved or fetched page, or an error for what can't be a page."""

from __future__ import annotations

import codecs
import os
import re
from pathlib import Path
from typing import Any

import webencodings

from ..errors import BridgeError
from .text import UNICODE, decode, read_bytes

MAX_FILE_SIZE = 64 * 1024 * 1024
_BINARY_FORMATS = ("%PDF-", "\x89PNG", "GIF87a", "GIF89a", "\xff\xd8\xff", "PK\x03\x04", "\x1f\x8b")


def read_page(path: Path) -> str:
    if os.path.exists(path) and not path.is_file():  # noqa: PTH110 - Path.exists raises on a name that is too long.
        raise BridgeError("bad_request", f"{path} is not a file")
    return page_text(read_bytes(path, MAX_FILE_SIZE), source=str(path))


def page_text(page: str | bytes, http_charset: str | None = None, *, source: str = "the input") -> str:
    """`source` names the page in errors."""
    if not isinstance(page, (str, bytes, bytearray)):
        raise BridgeError("bad_request", f"{source} must be HTML as str or bytes, not {type(page).__name__}")
    if len(page) > MAX_FILE_SIZE:
        raise BridgeError("limit", f"{source} is larger than {MAX_FILE_SIZE // 2**20} MB")
    binary = BridgeError("bad_request", f"{source} is a binary file, not a page")
    if (page if isinstance(page, str) else page[:8].decode("latin-1")).startswith(_BINARY_FORMATS):
        raise binary
    html = page if isinstance(page, str) else decode(bytes(page), source, **_hints(bytes(page), http_charset))
    html = html.removeprefix("\ufeff")
    if _is_binary(html[:2048]):
        raise binary
    if not html or html.isspace():
        raise BridgeError("bad_request", f"{source} is empty")
    return html


def _hints(page: bytes, http_charset: str | None) -> dict[str, Any]:
    """Single-byte encodings are hard to tell apart, so a page that names one is in that one or in Unicode."""
    from charset_normalizer.utils import any_specified_encoding

    label = http_charset or codecs.lookup(any_specified_encoding(page) or "utf-8").name
    named = webencodings.lookup(label) if label.isascii() else None
    if named and named.name.startswith(("windows-", "iso-8859-", "koi8-")):
        return {"cp_isolation": [*UNICODE, named.codec_info.name], "preemptive_behaviour": False}
    return {}


def _is_binary(start: str) -> bool:
    controls = len(re.findall(r"[\x00-\x08\x0e-\x19\x1c-\x1f]", start))
    return controls > len(start) / 50 and not re.match(r"\s*<(?:!doctype|[a-z]+\d?)[\s>]", start, re.IGNORECASE)
