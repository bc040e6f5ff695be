"""Hold a page to a baseline file."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial as bound
from pathlib import Path

from typing_extensions import Unpack

from ..basics.timeouts import checked_timeout
from ..loading.saved_pages import MAX_FILE_SIZE
from ..loading.text import decode, read_bytes
from ..model.generated.options import SnapshotOptions
from ..model.query import Text
from ..session.session import Session
from ..snapshots.snapshot import Snapshot
from ..tracing.steps import Step
from ..views.enclosing import as_one_step
from ..views.view import View
from .files import write_whole
from .matching import Comparison
from .outline import PATTERN_HEADER, Line, outline_of, outline_of_text, parse, render
from .patterns import rules_for
from .polling import snapshots
from .settled import settled_outline
from .unmarked import unmarked_text

__tracebackhide__ = True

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
    varying: Text | Sequence[Text] = (),
    exact_case: bool = False,
    allow_loading: bool = False,
    **options: Unpack[SnapshotOptions],
) -> None:
    """Wait until the page's tree equals the baseline file or, with `partial`, holds its lines.

    `update`, which is on if AXBRIDGE_UPDATE is 1, writes a baseline that is missing or differs. It refuses a page that
    is still loading, unless `allow_loading`. It writes patterns for what is `varying`: "time", "date", "id", "number"
    or a compiled pattern. With `exact_case`, the capitals that Android and iOS style differently count too.
    """
    path, rules, comparison = Path(baseline), rules_for(varying), Comparison(exact_case)
    update = os.environ.get("AXBRIDGE_UPDATE") == "1" if update is None else update
    timeout = checked_timeout(timeout, zero=True)
    with as_one_step(source, Step("assert_matches_snapshot", {"baseline": path.name})):
        if not (update or path.exists()):
            raise AssertionError(f"there is no baseline {path}; to write it, {_HOW_TO_UPDATE}")
        wanted = _read(path) if path.exists() else []
        pages = snapshots(source, timeout, options)
        if wanted and (partial or not update):
            # Only its author knows which lines of a partial baseline matter, so an update never replaces it.
            _hold(pages, wanted, path, comparison, partial=partial)
            return
        settle = bound(settled_outline, source, timeout, options, rules, wanted, allow_loading=allow_loading)
        # First, so that an update mends a baseline that was recorded too early.
        page, trouble = settle()
        if wanted and not trouble and not comparison.is_whole(wanted, page):
            # It may yet come to match.
            _unmatched(pages, lambda snapshot: comparison.is_whole(wanted, outline_of(snapshot)))
            page, trouble = settle()
        if comparison.is_whole(wanted, page):
            return
        if trouble:
            raise AssertionError(f"{path} was not written, because {trouble}")
        write_whole(path, render(comparison.keeping(wanted, page, rules)))


def _hold(pages: Iterator[Snapshot], wanted: list[Line], path: Path, comparison: Comparison, *, partial: bool) -> None:
    fits = comparison.is_part if partial else comparison.is_whole
    last = _unmatched(pages, lambda snapshot: any(fits(wanted, page) for page in _outlines(snapshot)))
    if last is None:
        return
    page = outline_of(last)
    if partial:
        lead = f"the page lacks part of {path}; edit this partial baseline, or delete it and update"
        difference = comparison.partial_difference(wanted, page)
    else:
        lead = f"the page differs from {path}; to accept it, {_HOW_TO_UPDATE}"
        difference = comparison.whole_difference(wanted, page)
    if any(line.startswith("-") and "\\u007b" in line for line in difference.split("\n")):
        lead += f". A pattern such as {{time}} needs the first line '{PATTERN_HEADER}'"
    raise AssertionError(f"{lead}\n{difference}")


def _unmatched(pages: Iterator[Snapshot], matches: Callable[[Snapshot], bool]) -> Snapshot | None:
    """Give None as soon as a snapshot matches, and otherwise the last snapshot."""
    for snapshot in pages:
        if matches(snapshot):
            return None
    return snapshot


def _outlines(snapshot: Snapshot) -> Iterator[list[Line]]:
    """The page's outline in each form that an older baseline may hold.

    Those lack the newer marks, and what the early script adds.
    """
    yield outline_of(snapshot)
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
