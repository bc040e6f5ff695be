"""What an action did, once the page had settled."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ..errors import excerpt
from . import shapes
from .changes import Change, changes_in
from .node import Node, node_from_wire


class Point(NamedTuple):
    """CSS pixels in the top viewport."""

    x: float
    y: float


class ScrollPosition(NamedTuple):
    x: float
    y: float
    max_x: float
    max_y: float


@dataclass(frozen=True)
class Outcome:
    """The fields are the wire's keys in snake_case. `cut` counts the changes that were left out."""

    effect: Literal["changed", "navigated", "none_observed"]
    url: str
    node: Node | None
    changes: tuple[Change, ...] = field(repr=False)
    text: str
    point: Point | None
    scroll: ScrollPosition | None
    default_action: str | None
    quiet: bool
    cut: int
    _wire: dict[str, Any] = field(compare=False, repr=False)

    @property
    def navigated(self) -> bool:
        return self.effect == "navigated"

    def to_dict(self) -> dict[str, Any]:
        return copy.deepcopy(self._wire)


def outcome_from(result: dict[str, Any]) -> Outcome:
    """Decode the result of a `settle` that is done."""
    shapes.check(result.get("node", {"role": ""}), shapes.NODE, "node")
    get = shapes.known_part(result, shapes.OUTCOME, "result").get
    if get("effect") not in ("changed", "navigated", "none_observed"):
        raise shapes.malformed(f"the effect is {excerpt(get('effect'))}")
    point, scroll = get("point"), get("scroll")
    return Outcome(
        effect=result["effect"],
        url=get("url", ""),
        node=node_from_wire(result["node"], get("documentId")) if "node" in result else None,
        changes=changes_in(result),
        text=get("text", ""),
        point=Point(point["x"], point["y"]) if point else None,
        scroll=ScrollPosition(scroll["x"], scroll["y"], scroll["maxX"], scroll["maxY"]) if scroll else None,
        default_action=get("defaultAction"),
        quiet=get("quiet", False),
        cut=get("cut", {}).get("changes", 0),
        _wire=result,
    )
