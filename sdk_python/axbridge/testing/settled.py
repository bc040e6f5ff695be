"""Tell a page that is ready to be recorded from one that is still loading, which a broken app would match."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ..check.phrases import LOADING
from ..errors import BridgeError
from ..model.checking import known_part
from ..model.generated import shapes
from ..model.generated.messages import Node
from ..model.generated.options import SnapshotOptions
from ..model.option import MAX_INTEGER
from ..render.line import line_of
from ..session.actor import with_retries
from ..snapshots.snapshot import Snapshot
from ..views.view import View
from .matching import Comparison
from .outline import Line, outline_of
from .patterns import Rule, rules_for
from .polling import snapshots

_STEADY_SECONDS = 0.3
_LONGEST_NOTICE = 40
_ELLIPSES = ("…", "...")
_AT_WORK = re.compile(r"(?!\w*thing\b)[A-Za-z]{2,}ing\b", re.IGNORECASE)
_WHOLE_PAGE: SnapshotOptions = {"mode": "compact", "root": None, "format": "json", "max_nodes": MAX_INTEGER}


def settled_outline(
    source: View | Snapshot,
    timeout: float,
    options: SnapshotOptions,
    rules: Sequence[Rule],
    earlier: Sequence[Line],
    *,
    allow_loading: bool,
) -> tuple[list[Line], str]:
    """The page's lines, and why they can't be recorded, if the time ran out. What a pattern covers may change."""
    if not isinstance(source, View):
        snapshot = next(snapshots(source, timeout, options))
        return outline_of(snapshot), "" if allow_loading else _advice(_signs_in(snapshot))
    _wait_for_requests(source, timeout)
    deadline, comparison, last = time.monotonic() + timeout, Comparison(), None
    while True:
        is_late = time.monotonic() >= deadline
        trouble = "" if allow_loading else _advice(_signs_on(source, timeout))
        page = outline_of(next(snapshots(source, timeout, options)))
        if last and not trouble and comparison.is_whole(last, page):
            return page, ""
        if is_late and (trouble or last):
            advice = "If that is as it should be, give `varying` or `root`"
            return (
                page,
                trouble or f"the page keeps changing. {advice}\n{comparison.whole_difference(last or [], page)}",
            )
        last = None if trouble else comparison.keeping(earlier, page, [*rules, *rules_for("time")])
        time.sleep(_STEADY_SECONDS)


def _wait_for_requests(view: View, timeout: float) -> None:
    try:
        view.wait_until_quiet(timeout=timeout or _STEADY_SECONDS)
    except BridgeError as error:
        if error.code != "timeout":  # A page with a stopwatch is never quiet.
            raise


def _advice(signs: Iterator[str]) -> str:
    sign = next(signs, None)
    advice = "Wait for the screen that you mean or, if this is it, give allow_loading=True"
    return f"the page is still loading: it shows {sign}. {advice}" if sign else ""


def _signs_on(view: View, timeout: float) -> Iterator[str]:
    """All of the page counts, whichever part of it is recorded."""
    yield from _signs_in(next(snapshots(view, timeout, _WHOLE_PAGE)))
    result = view._run(with_retries(view._session, "spinners", {}))
    if known_part(result, shapes.SPINNERS, "result")["count"]:
        yield "a spinner or an animated placeholder"


def _signs_in(snapshot: Snapshot) -> Iterator[str]:
    with suppress(BridgeError):  # A reply that came as text alone has no nodes.
        if not snapshot.tree.children and snapshot.mode != "interactive":
            yield "nothing"
        yield from (line_of(node, urls=False) for node in snapshot.nodes()[1:] if _tells_of_loading(node))


def _tells_of_loading(node: Node) -> bool:
    if node.state.get("offscreen"):  # As the spinner at the foot of an endless list is.
        return False
    if node.state.get("busy") or (node.role == "progressbar" and not node.value):
        return True
    if node.state.get("modal"):  # With nothing to tap, the user can only wait.
        return not any(each.interactive for each in node.walk())
    if len(node.name) > _LONGEST_NOTICE or (node.interactive and not node.state.get("disabled")):
        return False
    if node.name.endswith(_ELLIPSES):
        return bool(LOADING.match(node.name) or _AT_WORK.match(node.name))
    return node.role in ("text", "status", "button", "img") and bool(LOADING.fullmatch(node.name.rstrip(".")))
