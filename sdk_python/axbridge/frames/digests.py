"""Short readings of a page for a model."""

from __future__ import annotations

from ..grounding.listing import Grounding, check_budget
from ..grounding.ranked import check_goal
from ..model.checking import known_part
from ..model.generated import shapes
from ..model.generated.messages import node_from_wire
from ..session.session import Session
from ..session.transport import Operation
from .reading import snapshot


def ground(session: Session, goal: str, max_chars: int | None) -> Operation[Grounding]:
    check_goal(goal)
    check_budget(max_chars)
    if session.frame_origins:  # No document sees the controls of the others, so only the joined tree can rank them.
        joined = yield from snapshot(session, {"mode": "compact", "format": "json"})
        return joined.ground(goal, max_chars=max_chars)
    result = yield from session.read("ground", {"goal": goal, "maxChars": max_chars or 0, **session.secrets.params})
    known = known_part(result, shapes.GROUNDING, "result")
    nodes = tuple(node_from_wire(node, result.get("documentId")) for node in known["nodes"])
    return Grounding(known["text"], nodes, known["leftOut"])
