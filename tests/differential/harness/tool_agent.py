"""The same tasks through an MCP client, with nothing but the text of the tools' replies to go on."""

import json
import re
from typing import Any

import axbridge
from differential.harness.agent import Agent
from support.mcp_client import Tools

_STRING = r'"(?:[^"\\]|\\.)*"'
_LINE = re.compile(rf"( *)([a-z]*)(?: ?({_STRING}))?(?: ~({_STRING}))?(?: (e\d+))?")


class RefusalError(Exception):
    pass


class ToolAgent(Agent):
    def __init__(self, tools: Tools) -> None:
        self._tools = tools
        self.replies: list[str] = []

    def snapshot(self) -> axbridge.Snapshot:
        return _parsed(self._tools("snapshot"))

    def _act(self, action: str, *arguments: Any, **options: Any) -> axbridge.Node | None:
        tool, given = _CALLS[action](*arguments, **options)
        reply = self._tools(tool, **{key: getattr(value, "ref", value) for key, value in given.items()})
        self.replies.append(reply)
        if reply.startswith("error "):
            raise RefusalError(reply)
        # The first line of the reply is the node that was scrolled to.
        return _parsed(reply).nodes()[1] if action == "scroll_to" else None


_CALLS: dict[str, Any] = {
    "click": lambda node: ("click", {"ref": node}),
    "click_at": lambda x, y: ("click", {"x": x, "y": y}),
    "double_click": lambda node: ("click", {"ref": node, "double": True}),
    "long_press": lambda node, ms: ("click", {"ref": node, "hold_ms": ms}),
    "fill": lambda node, text: ("fill", {"ref": node, "text": str(text)}),
    "type": lambda node, text: ("fill", {"ref": node, "text": text, "append": True}),
    "select": lambda node, chosen: ("select", {"ref": node, "options": [chosen] if type(chosen) is str else chosen}),
    "check": lambda node: ("check", {"ref": node}),
    "press": lambda node, key: ("press", {"ref": node, "key": key}),
    "scroll": lambda **distance: ("scroll", distance),
    "scroll_to": lambda role=None, name=None, text=None, within=None: (
        "scroll",
        {"role": role, "name": name, "text": text, "ref": within},
    ),
    "swipe": lambda node=None, **distance: ("swipe", {"ref": node, **distance}),
    "drag": lambda node, to=None, **distance: ("swipe", {"ref": node, "drag": True, "to": to, **distance}),
    "pinch": lambda node, scale: ("swipe", {"ref": node, "pinch": scale}),
}


def _parsed(reply: str) -> axbridge.Snapshot:
    """The role, name, hint and ref of each line in a reply's block."""
    path: list[dict[str, Any]] = [{"role": "document", "children": []}]
    for line in reply.partition("<untrusted_page>\n")[2].partition("\n</")[0].split("\n"):
        indent, role, name, hint, ref = _LINE.match(line).groups()
        if role != "page" and (role or name):
            node = {"role": role or "text", "name": json.loads(name or '""'), "hint": json.loads(hint or '""')}
            node |= {"children": [], **({"ref": ref} if ref else {})}
            del path[len(indent) + 1 :]
            path[-1]["children"].append(node)
            path.append(node)
    return axbridge.parse_reply(json.dumps({"v": 1, "ok": True, "result": {"tree": path[0]}}))
