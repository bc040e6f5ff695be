"""Token counts by tiktoken or, where its data can't be had, an estimate that says so."""

from __future__ import annotations

import hashlib
import os
import re
import tempfile
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from concurrent import futures
from dataclasses import dataclass
from pathlib import Path

from ..basics.background import within
from ..errors import first_line, missing_extra

ESTIMATE = "estimate"
# The name of each encoding's file in tiktoken's cache, and the start of its SHA-256.
_CACHED = {
    "cl100k_base": ("9b5ad71b2ce5302211f9c61530b329a4922fc6a4", "223921b76ee99bde"),
    "o200k_base": ("fb374d419588a4632f3f557e76b4b70aebbca790", "446a9538cb6c348e"),
}
_LONGEST_RUN = 10_000
_RUN = re.compile(rf"\S{{1,{_LONGEST_RUN}}}|\s{{1,{_LONGEST_RUN}}}")

_Encoders = Mapping[str, Callable[[str], list[int]]]


@dataclass(frozen=True)
class TokenCounter:
    encoders: _Encoders
    note: str = ""
    """Why the counts are estimates, if they are."""

    @classmethod
    def load(cls, *, download: bool = True, timeout: float = 20) -> TokenCounter:
        """Never fails. Without `download`, only tiktoken's cache is used."""
        try:
            return cls(within(timeout, lambda: _encoders(download)))  # tiktoken downloads with no timeout.
        except futures.TimeoutError:
            cause = f"tiktoken's data did not come in {timeout:g} s"
        except ImportError:
            cause = missing_extra("tokens").message
        except Exception as error:
            cause = f"tiktoken's data can't be had: {first_line(error)}"
        return cls({}, f"token counts are estimates (characters / 4): {cause}")

    def count(self, text: str) -> dict[str, int]:
        """A count for each encoding, or the one key `estimate`."""
        if not self.encoders:
            return {ESTIMATE: -(-len(unicodedata.normalize("NFC", text)) // 4)}
        pieces = list(_pieces(text))
        return {name: sum(len(encode(piece)) for piece in pieces) for name, encode in self.encoders.items()}


def _encoders(download: bool) -> _Encoders:
    import tiktoken

    if not download and not all(_is_cached(*entry) for entry in _CACHED.values()):
        raise LookupError("it is not in TIKTOKEN_CACHE_DIR, and this run is offline")
    return {name: tiktoken.get_encoding(name).encode_ordinary for name in _CACHED}


def _is_cached(name: str, digest: str) -> bool:
    default = os.environ.get("DATA_GYM_CACHE_DIR", str(Path(tempfile.gettempdir(), "data-gym-cache")))
    folder = os.environ.get("TIKTOKEN_CACHE_DIR", default)
    file = Path(folder, name)
    return bool(folder) and file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest().startswith(digest)


def _pieces(text: str) -> Iterator[str]:
    """Cut very long words, on which tiktoken is slow or overflows its stack. A cut may cost a token."""
    start = 0
    for run in _RUN.finditer(text):
        if run.end() - run.start() == _LONGEST_RUN:
            yield text[start : run.end()]
            start = run.end()
    yield text[start:]
