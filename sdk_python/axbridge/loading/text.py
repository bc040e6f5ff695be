"""Read a file, and turn bytes into text."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ..errors import BridgeError

UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decode(data: bytes, source: str, **hints: Any) -> str:
    """`source` names the data in errors. `hints` are arguments of `from_bytes`, for what a format is known to allow."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, **hints).best()
    if match is None:
        raise BridgeError("bad_request", f"{source} is a binary file, or text in the wrong encoding: save it as UTF-8")
    return str(match)


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except (FileNotFoundError, ValueError):
        raise BridgeError("bad_request", f"no such file: {path}") from None
    except OSError as error:
        raise BridgeError("bad_request", f"can't read {path}: {error.strerror}") from None
    if len(data) > max_bytes:
        raise BridgeError("limit", f"{path} is larger than {max_bytes // 2**20} MB")
    return data


def read_unicode(path: Path, max_bytes: int) -> str:
    return decode(read_bytes(path, max_bytes), str(path), cp_isolation=UNICODE)
