"""The trees that sides are held to: Chromium's own, and agent-browser's reading of it."""

from __future__ import annotations

import json
import re
import secrets
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..adapters.playwright import sync_host
from ..browser.target import Target
from ..errors import BridgeError, first_line
from .trees import Row, tidy

if TYPE_CHECKING:
    from playwright.sync_api import Page

# Chromium lists a field's value as text inside it. That is no content, and may be a secret.
_FIELDS = ("textbox", "searchbox", "spinbutton")
_LINE = re.compile(r'( *)- ([\w-]+)(?: ("(?:[^"\\]|\\.)*"))?(.*)')
_CLOSE_TIMEOUT = 10


def chromium_tree(page: Page, timeout: float) -> list[Row]:
    host = sync_host(page)

    def inner_frame(node: dict[str, Any]) -> str | None:
        try:
            owner = host.ask_devtools("DOM.describeNode", {"backendNodeId": node["backendDOMNodeId"]}, timeout)["node"]
            url, frame_id = owner["contentDocument"]["documentURL"], str(owner["frameId"])
        except KeyError:  # A frame of another origin, which no side can read either.
            return None
        return frame_id if url.startswith(("about:", "blob:")) or Target(page.url).owns(url) else None

    def frame(params: dict[str, str], top: int) -> list[Row]:
        nodes = host.ask_devtools("Accessibility.getFullAXTree", params, timeout)["nodes"]
        by_id = {node["nodeId"]: node for node in nodes}
        rows, stack = [], [(top, node) for node in nodes if "parentId" not in node]
        while stack:
            depth, node = stack.pop()
            role = "none" if node["ignored"] else node.get("role", {}).get("value", "")
            rows.append(Row(depth, role, str(node.get("name", {}).get("value", ""))))
            if role.startswith("Iframe"):
                try:
                    if frame_id := inner_frame(node):
                        rows += frame({"frameId": frame_id}, depth + 1)
                except BridgeError as error:
                    if error.code == "timeout":  # Any other error is that of a frame that has gone meanwhile.
                        raise
            elif not _is_field(node, role):
                stack += ((depth + 1, by_id[key]) for key in reversed(node.get("childIds", ())) if key in by_id)
        return rows

    return tidy(frame({}, 0))


def _is_field(node: dict[str, Any], role: str) -> bool:
    properties = {item["name"]: item["value"].get("value") for item in node.get("properties", ())}
    return role in _FIELDS or (role == "combobox" and "editable" in properties)


def agent_browser_tree(program: str, port: int, timeout: float) -> list[Row]:
    """Reads the browser that listens on `port`, and may close it."""
    command = [program, "--session", f"axbridge-{secrets.token_hex(4)}", "--cdp", str(port)]
    try:
        done = subprocess.run([*command, "snapshot"], capture_output=True, timeout=timeout, check=False)
    except subprocess.TimeoutExpired:
        raise BridgeError("timeout", f"agent-browser did not answer in {timeout:g} s") from None
    except OSError as error:
        raise BridgeError("gone", f"can't run {program}: {error.strerror}") from None
    finally:
        with suppress(OSError, subprocess.TimeoutExpired):  # Its daemon outlives the command.
            subprocess.run([*command, "close"], capture_output=True, timeout=_CLOSE_TIMEOUT, check=False)
    if done.returncode:
        raise BridgeError("no_reply", f"agent-browser failed: {first_line(done.stderr.decode(errors='replace'))}")
    return tidy(outline_rows(done.stdout.decode(errors="replace")))


def outline_rows(outline: str) -> Iterator[Row]:
    field: int | None = None
    in_value = False
    for line in filter(None, map(_LINE.fullmatch, outline.split("\n"))):
        depth, role = len(line[1]), line[2]
        # A value is printed raw, so its lines may look like nodes. It ends at the field's first child.
        if field is not None and (depth > field or (in_value and not depth and "ref=" not in line[4])):
            in_value = in_value and depth <= field
            continue
        field, in_value = (depth, "]: " in line[4]) if role in _FIELDS else (None, False)
        try:
            yield Row(depth, role, json.loads(line[3] or '""', strict=False))
        except ValueError:
            yield Row(depth, role, line[3][1:-1])
