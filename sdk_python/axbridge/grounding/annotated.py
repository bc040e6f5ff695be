"""WCI's two views of a page with `data-wci-*` annotations."""

from __future__ import annotations

import json

from ..basics.clipping import one_line
from ..errors import BridgeError, excerpt
from ..model.generated.messages import Node
from ..model.wci import Wci
from ..render.line import quote, word
from .listing import DEFAULT_MAX_CHARS, Grounding, check_budget, fit

WCI_VIEWS = ("full", "grounding")
_LONGEST = 240  # Of a string in the grounding view, so that one node can't take the whole budget.


def wci_view(tree: Node, view: str, unread: int, max_chars: int | None) -> Grounding:
    if view not in WCI_VIEWS:
        raise BridgeError("bad_request", f"view must be {' or '.join(WCI_VIEWS)}, not {excerpt(view)}")
    check_budget(max_chars)
    listed = [(node, node.wci) for node in tree.walk() if node.wci and not node.wci.hidden]
    heading = "WCI nodes"
    if view == "grounding":
        listed = sorted((pair for pair in listed if _can_act(*pair)), key=lambda pair: pair[1].priority)
        heading, max_chars = "WCI actions by priority", max_chars or DEFAULT_MAX_CHARS
    lines = ((node, _line(node, wci, view == "full")) for node, wci in listed)
    return fit(f"{heading}: {len(listed)}", lines, len(listed), unread, max_chars)


def _can_act(node: Node, wci: Wci) -> bool:
    """A site may call a control enabled that waits for its precondition. Its line still says `disabled`."""
    disabled = wci.state.get("disabled", node.state.get("disabled"))
    actionable = wci.role in ("action", "form", "nav") or bool(wci.action)
    return actionable and disabled not in (True, "true") and not node.state.get("hidden")


def _line(node: Node, wci: Wci, whole: bool) -> str:
    def cut(text: str) -> str:
        return text if whole else one_line(text, _LONGEST)

    parts = (
        word(cut(wci.role)),
        (wci.desc or node.name) and quote(cut(wci.desc or node.name)),
        node.ref and word(node.ref),
        wci.id and f"id={word(cut(wci.id))}",
        wci.action and f"action={word(cut(wci.action))}",
        wci.state and f"state={cut(_json(wci.state))}",
        wci.options and f"options={cut(_json(wci.options))}",
        wci.precondition and f"precondition={quote(cut(wci.precondition))}",
        wci.required and "required",
        node.state.get("disabled") and "disabled",
        node.state.get("hidden") and "hidden",
        whole and wci.emit and f"emit={word(wci.emit)}",
        whole and wci.scope and f"scope={word(wci.scope)}",
        whole and wci.priority != 3 and f"priority={wci.priority}",
    )
    return " ".join(str(part) for part in parts if part)


def _json(value: object) -> str:
    """JSON whose strings are as safe as the text format's."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{quote(key)}:{_json(item)}" for key, item in value.items()) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ",".join(map(_json, value)) + "]"
    return quote(value) if isinstance(value, str) else json.dumps(value)
