"""The lines of the caller's own code that led to a step."""

from __future__ import annotations

import linecache
import sysconfig
import traceback
from collections.abc import Iterable
from pathlib import Path
from types import FrameType
from typing import NamedTuple

_OURS = ("axbridge", "pytest_axbridge")
_LIBRARIES = ("<frozen ", *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib", "scripts")))
_MOST = 4


class Source(NamedTuple):
    file: str
    line: int
    function: str
    code: str


def callers() -> list[Source]:
    """The innermost first."""
    return _own(traceback.walk_stack(None))


def raisers(error: BaseException) -> list[Source]:
    """The innermost first."""
    return _own(reversed(list(traceback.walk_tb(error.__traceback__))))


def _own(frames: Iterable[tuple[FrameType, int]]) -> list[Source]:
    found = []
    for frame, line in frames:
        file, package = frame.f_code.co_filename, str(frame.f_globals.get("__name__")).partition(".")[0]
        if package not in _OURS and not file.startswith(_LIBRARIES):
            code = linecache.getline(file, line or 0, frame.f_globals).strip()
            found.append(Source(_shortened(Path(file)), line, frame.f_code.co_name, code))
    return found[:_MOST]


def _shortened(file: Path) -> str:
    """A trace gets passed round, so it names no home folder."""
    try:
        return file.relative_to(Path.cwd()).as_posix()
    except (ValueError, OSError):
        return file.name
