"""A list of nodes as text, inside a hard budget."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..basics.strings import units
from ..errors import BridgeError, excerpt
from ..generated.grounding import MIN_CHARS
from ..model.generated.messages import Node

DEFAULT_MAX_CHARS = 2400


@dataclass(frozen=True)
class Grounding:
    """Made by `View.ground`, `Snapshot.ground` and `Snapshot.wci_view`."""

    text: str
    """For a model: a heading, a line for each of `nodes`, and what was left out."""
    nodes: tuple[Node, ...]
    left_out: int
    """How many more nodes the budget had no room for."""

    def to_dict(self) -> dict[str, Any]:
        return {"v": 1, "text": self.text, "refs": [node.ref for node in self.nodes], "leftOut": self.left_out}


def check_budget(max_chars: object) -> None:
    if max_chars is not None and (type(max_chars) is not int or max_chars < MIN_CHARS):
        raise BridgeError("bad_request", f"max_chars must be a whole number from {MIN_CHARS}, not {excerpt(max_chars)}")


def fit(heading: str, lines: Iterable[tuple[Node, str]], total: int, unread: int, max_chars: int | None) -> Grounding:
    """Keep lines from the top while they and the closing note fit. `unread` nodes never reached the snapshot."""

    def notes(kept: int) -> list[str]:
        cuts = {f"{total - kept} more left out: raise max_chars": total - kept}
        cuts[f"the snapshot itself left out {unread} nodes"] = unread
        return [f"-- {note} --" for note, count in cuts.items() if count]

    nodes: list[Node] = []
    shown = [heading]
    size = units(heading)
    for node, line in lines:
        size += 1 + units(line)
        if max_chars and size + sum(len(note) + 1 for note in notes(len(nodes) + 1)) > max_chars:
            break
        nodes.append(node)
        shown.append(line)
    return Grounding("\n".join(shown + notes(len(nodes))), tuple(nodes), total - len(nodes))
