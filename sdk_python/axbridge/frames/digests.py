"""Short readings of a page for a model."""

from __future__ import annotations

from ..errors import BridgeError
from ..grounding.listing import Grounding, check_budget
from ..grounding.ranked import check_goal
from ..model.checking import known_part
from ..model.content import PageContent
from ..model.generated import shapes
from ..model.generated.messages import Node, node_from_wire
from ..session import arguments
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


def read(
    session: Session, root: object, max_chars: object, cursor: object, include_urls: object
) -> Operation[PageContent]:
    if isinstance(root, Node):
        if not (root.ref or root.selector):
            raise BridgeError("bad_request", f"this {root.role} has no ref or selector: give a selector as root")
        root = root.ref or root.selector
    params = {
        "root": None if root is None else arguments.string("root", root),
        "maxChars": None if max_chars is None else arguments.integer("max_chars", max_chars),
        "cursor": None if cursor is None else arguments.string("cursor", cursor),
        "includeUrls": arguments.boolean("include_urls", include_urls),
    }
    known = known_part(
        (yield from session.read("read", params | session.secrets.params)), shapes.PAGE_CONTENT, "result"
    )
    return PageContent(known["text"], known.get("title", ""), known["leftOut"], known.get("nextCursor"))
