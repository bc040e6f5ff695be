"""Helpers for tests of actions."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from axbridge import BridgeError, Node, View
from support.engines import TIMEOUT
from support.page import Page
from support.wire import Json, decode

STRICT_CSP = {"Content-Security-Policy": "default-src 'none'; require-trusted-types-for 'script'"}


def target(view: View, element_id: str = "t") -> Node:
    """Give the node of the element with this id, as the view's caller would have read it."""
    snapshot = view.snapshot(include_attributes=True)
    found = [node for node in snapshot.nodes() if node.attributes.get("id") == element_id]
    assert len(found) == 1, f"{len(found)} nodes have the id {element_id} in:\n{snapshot.to_text()}"
    return found[0]


def record(page: Page, types: str) -> Page:
    """Log the type of each such event in the page's `seen`."""
    return page.run(
        f"window.seen = []; for (const type of {json.dumps(types.split())})"
        " addEventListener(type, event => seen.push(event.type), true)"
    )


@contextmanager
def fails(*codes: str, dispatched: str = "no", naming: str = "") -> Iterator[None]:
    with pytest.raises(BridgeError) as caught:
        yield
    error = caught.value
    assert error.code in codes, error
    assert error.dispatched == dispatched, error
    assert naming in error.message


def settled(page: Page, params: Json) -> Json:
    """Poll `settle` as a host with no library does, and give its last reply."""
    deadline = time.monotonic() + TIMEOUT
    while time.monotonic() < deadline:
        reply = decode(page.call("settle", params))
        if not reply["ok"] or reply["result"].get("done"):
            return reply
        time.sleep(0.03)
    raise AssertionError(f"Never settled: {params}")
