"""Write a test's file."""

from __future__ import annotations

import os
from pathlib import Path

from ..errors import BridgeError


def write_whole(path: Path, text: str) -> None:
    """Replace the file in one step, so that a parallel worker never reads half of it."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise BridgeError("bad_request", f"can't write {path}: {error.strerror}") from None
