"""The results as a table for a terminal."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence

from .results import Json
from .scores import LABELS, shown
from .sides import SIDES

_NODES_SHOWN = 5


def agent_score(item: Json, side: str) -> str:
    status = item["sides"][side]["status"]
    figure = item["scores"].get(f"{side}/reference", {}).get("agentScore")
    return shown(figure) if status == "ok" else status.replace("-", " ")


def missing_nodes(item: Json, judged: str, most: int) -> Iterator[str]:
    missing = item["differences"].get(f"{judged}/reference", {}).get("missing", {"count": 0, "nodes": []})
    yield from (f'missing: {node["role"]} "{node["name"]}"' for node in missing["nodes"][:most])
    if missing["count"] > most:
        yield f"and {missing['count'] - most} more"


def headline(results: Json) -> str:
    gates, failed, done = results["summary"]["gates"], results["summary"]["failed"], len(results["targets"])
    noun = "gate" if gates == 1 else "gates"
    line = f"{failed} of {gates} {noun} failed" if failed else f"{gates} {noun} passed" if gates else "No gates"
    return line if done == results["planned"] else f"Stopped after {done} of {results['planned']} targets: {line}"


def table(results: Json) -> Iterator[str]:
    """Lines that may hold page text, to be escaped for the terminal."""
    items, judged = results["targets"], results["judged"]
    yield f"Agent scores against {results['reference']}. Gates judge the {judged} side."
    rows = [[i["target"], i["class"], i["result"], *(agent_score(i, side) for side in SIDES)] for i in items]
    yield from _aligned(["Target", "Class", "Result", *SIDES], rows, 3)
    if means := results["summary"]["scores"]:
        rows = [[key, *(shown(figures[figure]) for figure in LABELS)] for key, figures in means.items()]
        yield from _aligned(["Mean of gates", *LABELS.values()], rows, 1)
    counts = {
        "HTML": [item["htmlTokens"] for item in items],
        **{side: [item["sides"][side].get("tokens") for item in items] for side in SIDES},
        "--agent": [item["sides"][judged].get("agentTokens") for item in items],
    }
    units = dict.fromkeys(unit for column in counts.values() for count in column if count for unit in count)
    if rows := [[unit, *(_total(column, unit) for column in counts.values())] for unit in units]:
        yield from _aligned(["Tokens in all", *counts], rows, 1)
    for item in items:
        if lines := list(_remarks(item, judged)):
            yield from ("", item["target"], *(f"  {line}" for line in lines))
    yield from ("", *(f"Note: {note}" for note in results["notes"]), headline(results))


def _remarks(item: Json, judged: str) -> Iterator[str]:
    if item["result"] == "fail":
        yield from item["problems"]
        yield from missing_nodes(item, judged, _NODES_SHOWN)
    for side in SIDES:
        state = item["sides"][side]
        failure = f"{side} failed: {state.get('error')}"
        if "error" in state and not (item["result"] == "fail" and failure in item["problems"]):
            yield failure
        yield from (f"{side}: {warning}" for warning in state.get("warnings", ()))


def _total(column: Sequence[Json | None], unit: str) -> str:
    return f"{sum(count[unit] for count in column if count):,}" if any(column) else "–"


def _aligned(head: list[str], rows: list[list[str]], words: int) -> Iterator[str]:
    """The first `words` columns are set left, and the figures right."""
    widths = [max(map(_width, column)) for column in zip(head, *rows, strict=True)]
    yield ""
    for row in (head, *rows):
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        yield "  ".join(cell + gaps[i] if i < words else gaps[i] + cell for i, cell in enumerate(row))


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
