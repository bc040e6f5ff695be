"""Assert that a node comes or goes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from typing_extensions import Unpack

from ..errors import BridgeError
from ..model.generated.messages import Node, State
from ..model.query import Query, Text, checked_role
from ..render.line import line_of
from ..snapshots.snapshot import Snapshot
from ..tracing.steps import Step
from ..views.enclosing import as_one_step
from ..views.view import View
from .polling import snapshots

_MAX_SHOWN = 8


def assert_present(
    source: View | Snapshot,
    role: str | None = None,
    name: Text | None = None,
    *,
    hint: Text | None = None,
    timeout: float = 5.0,
    **state: Unpack[State],
) -> Node:
    """Wait until exactly one node matches the terms of `Snapshot.find`, and give it."""
    __tracebackhide__ = True
    query = _query(role, name, hint, state)
    with as_one_step(source, Step("assert_present", {"role": role, "name": name, "hint": hint, **state})) as step:
        for snapshot in snapshots(source, timeout, {}):
            try:
                step.mark(node := query.one(snapshot.nodes()))
                return node
            except BridgeError as error:
                problem = error
        if problem.code == "not_found" and state and (others := replace(query, state={}).all(snapshot.nodes())):
            step.mark(*others)
            raise AssertionError(f"no node matches {query}; in another state:{_lines(others)}")
        raise AssertionError(problem.message)


def assert_absent(
    source: View | Snapshot,
    role: str | None = None,
    name: Text | None = None,
    *,
    hint: Text | None = None,
    timeout: float = 5.0,
    **state: Unpack[State],
) -> None:
    """Wait until no node matches the terms of `Snapshot.find`."""
    __tracebackhide__ = True
    query = _query(role, name, hint, state)
    with as_one_step(source, Step("assert_absent", {"role": role, "name": name, "hint": hint, **state})) as step:
        for snapshot in snapshots(source, timeout, {}):
            if not (found := query.all(snapshot.nodes())):
                return
        step.mark(*found)
        raise AssertionError(f"{query} is still there:{_lines(found)}")


def _query(role: str | None, name: Text | None, hint: Text | None, state: Mapping[str, object]) -> Query:
    if all(term is None for term in (role, name, hint, *state.values())):
        raise BridgeError("bad_request", "an assertion needs a role, a name, a hint or a state")
    return Query(checked_role(role), name, None, hint, state)


def _lines(nodes: Sequence[Node]) -> str:
    shown = "".join(f"\n  {line_of(node, urls=False)}" for node in nodes[:_MAX_SHOWN])
    return shown if len(nodes) <= _MAX_SHOWN else f"{shown}\n  and {len(nodes) - _MAX_SHOWN} more"
