"""A target's class, and whether it passes its gate."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from .scores import LABELS, Figures, score, shown
from .sides import Reading
from .trees import pairs_of

_STEADY = 0.95
_ENOUGH = 0.70
_GATED = ("agentScore", "actionableRecall")


def classify(readings: Mapping[str, Reading], scores: Mapping[str, Figures]) -> str:
    """The first class that applies."""
    challenged = {side for side, reading in readings.items() if _is_challenge(reading)}
    static, desktop = readings.get("static", Reading()), readings.get("desktop", Reading())
    figures = scores.get("static/reference", {})
    if challenged:
        is_alone = challenged == {"desktop"} and any(r.check for r in readings.values() if r is not desktop)
        return "reference-challenge" if is_alone else "challenge"
    if static.check and static.check.kind == "empty":
        return "shell"
    if not pairs_of(readings.get("reference", Reading()).rows):
        return "reference-missing"
    if desktop.later_rows is not None and _is_under(
        score(pairs_of(desktop.rows), pairs_of(desktop.later_rows))["overlap"], _STEADY
    ):
        return "volatile"
    if static.error or _is_under(figures.get("recall"), _ENOUGH):
        return "needs-browser"
    return "over-collected" if _is_under(figures.get("precision"), _ENOUGH) else "usable"


def shortfalls(readings: Mapping[str, Reading], figures: Figures, judged: str, floor: float) -> Iterator[str]:
    """Why a gate fails. What can't be measured doesn't pass, nor do two trees of the same error page."""
    for side in dict.fromkeys((judged, "desktop", "reference")):
        reading = readings.get(side, Reading())
        if reading.error:
            yield f"{side} failed: {reading.error}"
            return
        if _is_challenge(reading):
            yield f"{side} got a bot challenge, not the page"
            return
        if reading.check and (reading.check.http_status or 0) >= 400:
            yield f"{side} got HTTP {reading.check.http_status}, not the page"
            return
    if figures.get("agentScore") is None:
        yield "not measured: the reference has no named nodes"
    for key in _GATED:
        if _is_under(figures.get(key), floor):
            label = LABELS[key].lower() + " recall" * key.endswith("Recall")
            yield f"{judged} {label} {shown(figures[key])} is under the floor of {floor:g}"


def _is_challenge(reading: Reading) -> bool:
    barriers = reading.check.barriers if reading.check else ()
    return any(barrier["kind"] == "bot-challenge" and barrier.get("blocking") for barrier in barriers)


def _is_under(figure: float | None, floor: float) -> bool:
    return figure is not None and figure < floor - 1e-9
