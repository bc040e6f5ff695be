"""Hold a page to a baseline file."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from typing_extensions import Unpack

from ..loading.saved_pages import MAX_FILE_SIZE
from ..loading.text import decode, read_bytes
from ..model.generated.options import SnapshotOptions
from ..session.session import Session
from ..snapshots.snapshot import Snapshot
from ..views.view import View
from .files import write_whole
from .matching import is_part, partial_difference, whole_difference
from .outline import Line, outline_of, outline_of_text, parse, render
from .polling import snapshots
from .unmarked import unmarked_text

_HOW_TO_UPDATE = "run pytest with --axbridge-update, or set AXBRIDGE_UPDATE=1"

# A baseline that was written without the early script must still match, also a snapshot that was taken beforehand.
Session.keeps_plain_trees = True


def assert_matches_snapshot(
    source: View | Snapshot,
    baseline: str | os.PathLike[str],
    *,
    partial: bool = False,
    update: bool | None = None,
    timeout: float = 5.0,
    **options: Unpack[SnapshotOptions],
) -> None:
    """Wait until the page's tree equals the baseline file or, with `partial`, holds its lines.

    `update`, which is on if AXBRIDGE_UPDATE is 1, writes a baseline that is missing or differs.
    """
    __tracebackhide__ = True
    path = Path(baseline)
    if update is None:
        update = os.environ.get("AXBRIDGE_UPDATE") == "1"
    if not path.exists():
        if not update:
            raise AssertionError(f"there is no baseline {path}; to write it, {_HOW_TO_UPDATE}")
        if isinstance(source, View):
            source.wait_until_quiet()
        write_whole(path, render(outline_of(next(snapshots(source, timeout, options)))))
        return
    wanted = _read(path)

    def matches(lines: list[Line]) -> bool:
        return is_part(wanted, lines) if partial else wanted == lines

    for snapshot in snapshots(source, timeout, options):
        page = outline_of(snapshot)
        if matches(page):
            return
        # An update is the time to take in the later marks, and what the early script adds.
        if (partial or not update) and any(map(matches, _earlier_outlines(snapshot))):
            return
    if partial:
        # Only its author knows which lines matter, so an update never replaces it.
        advice = "edit this partial baseline, or delete it and update"
        raise AssertionError(f"the page lacks part of {path}; {advice}\n{partial_difference(wanted, page)}")
    if not update:
        advice = f"to accept it, {_HOW_TO_UPDATE}"
        raise AssertionError(f"the page differs from {path}; {advice}\n{whole_difference(wanted, page)}")
    write_whole(path, render(page))


def _earlier_outlines(snapshot: Snapshot) -> Iterator[list[Line]]:
    yield outline_of_text(unmarked_text(snapshot))
    if (plain := snapshot._without_early_script()) is not snapshot:
        yield outline_of(plain)
        yield outline_of_text(unmarked_text(plain))


def _read(path: Path) -> list[Line]:
    # Only the start is sampled: a page's icons and symbols would pass for signs of a wrong encoding.
    encodings = ["utf_8", "utf_16", "utf_32", "cp1252"]
    text = decode(
        read_bytes(path, MAX_FILE_SIZE),
        str(path),
        cp_isolation=encodings,
        steps=1,
        chunk_size=16,
        preemptive_behaviour=False,
    )
    return parse(text, str(path))
