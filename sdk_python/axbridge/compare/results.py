"""The stored results: a record for each target, and averages over the gates."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import Any, TypeAlias

from ..basics.clipping import shortened
from ..render.tokens import TokenCounter
from .scores import ACTIONABLE, LABELS, score
from .sides import SIDES, Reading, Settings
from .targets import Entry
from .trees import Row, pairs_of, unmatched
from .verdict import classify, shortfalls

Json: TypeAlias = dict[str, Any]

RESULTS_VERSION = 1
_MOST_DIFFERENCES = 200
_LONGEST_NAME = 240


def comparable(readings: Mapping[str, Reading], settings: Settings) -> dict[str, list[Row]]:
    """The rows of each tree that was read."""
    # agent-browser joins texts and drops those that repeat a name, so they can't be matched.
    skipped = "text" if settings.agent_browser else None
    return {side: [row for row in r.rows if row.role != skipped] for side, r in readings.items() if not r.error}


def record(entry: Entry, readings: Mapping[str, Reading], settings: Settings, counter: TokenCounter) -> Json:
    trees = comparable(readings, settings)
    pairs = {side: pairs_of(rows) for side, rows in trees.items()}
    couples = {f"{a}/{b}": (a, b) for a, b in combinations((*SIDES, "reference"), 2) if a in trees and b in trees}
    scores = {key: score(pairs[b], pairs[a]) for key, (a, b) in couples.items()}
    problems = list(shortfalls(readings, scores.get(f"{settings.judged}/reference", {}), settings.judged, entry.floor))
    html = readings.get("static", Reading()).html
    return {
        "target": entry.name,
        "category": entry.category,
        "language": entry.language,
        "class": classify(readings, scores),
        "result": ("fail" if problems else "pass") if entry.gate else "diagnostic",
        "floor": entry.floor,
        "problems": problems,
        "htmlTokens": None if html is None else counter.count(html),
        "sides": {side: _side(readings.get(side), counter) for side in (*SIDES, "reference")},
        "scores": scores,
        "differences": {
            key: {"missing": _differing(trees[b], pairs[a]), "extra": _differing(trees[a], pairs[b])}
            for key, (a, b) in couples.items()
        },
    }


def results(records: Sequence[Json], planned: int, settings: Settings, counter: TokenCounter) -> Json:
    gates = [item for item in records if item["result"] != "diagnostic"]

    def grouped(key: str) -> Json:
        names = sorted({item[key] for item in gates} - {""})
        return {name: _averages([item for item in gates if item[key] == name]) for name in names}

    return {
        "v": RESULTS_VERSION,
        "planned": planned,
        "reference": "agent-browser" if settings.agent_browser else "chromium",
        "judged": settings.judged,
        "notes": [counter.note] if counter.note else [],
        "summary": {**_averages(gates), "byLanguage": grouped("language"), "byCategory": grouped("category")},
        "targets": list(records),
    }


def short_name(name: str) -> str:
    return shortened(name, _LONGEST_NAME)


def _side(reading: Reading | None, counter: TokenCounter) -> Json:
    if reading is None:
        return {"status": "not-run"}
    if reading.error:
        return {"status": "failed", "error": reading.error}
    side: Json = {"status": "ok", "namedNodes": pairs_of(reading.rows).total(), "warnings": reading.warnings}
    if reading.viewport:
        side["viewport"] = dict(zip(("width", "height"), reading.viewport, strict=True))
    if reading.check:
        agent = json.dumps(reading.check.to_dict(), ensure_ascii=False, separators=(",", ":"))
        side |= {"tokens": counter.count(reading.text), "agentTokens": counter.count(agent)}
    return side


def _differing(rows: list[Row], other: Counter[tuple[str, str]]) -> Json:
    lacking = sorted((rows[index] for index in unmatched(rows, other)), key=lambda row: row.role not in ACTIONABLE)
    nodes = [{"role": row.role, "name": short_name(row.name)} for row in lacking[:_MOST_DIFFERENCES]]
    return {"count": len(lacking), "nodes": nodes}


def _averages(gates: Sequence[Json]) -> Json:
    def mean(key: str, figure: str) -> float | None:
        values = [value for item in gates if (value := item["scores"].get(key, {}).get(figure)) is not None]
        return fmean(values) if values else None

    keys = dict.fromkeys(key for item in gates for key in item["scores"])
    return {
        "gates": len(gates),
        "failed": sum(item["result"] == "fail" for item in gates),
        "scores": {key: {figure: mean(key, figure) for figure in LABELS} for key in keys},
    }
