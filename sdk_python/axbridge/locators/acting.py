"""An action on a locator waits until it can be done, and is still dispatched only once."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from typing import Any

from ..errors import BridgeError
from ..frames.acting import dispatch
from ..model.generated.messages import Outcome
from ..model.path import Path
from ..session import actor, arguments
from ..session.entering import keeping_secrets
from ..session.session import Session
from ..session.transport import Operation, pause
from .matching import only

# An action is tried again after these refusals, because a page that is still loading or redrawing may get over them.
_RETRIED = ("covered", "disabled", "readonly", "stale_ref", "changed", "no_such_option")
_PAUSE = 0.1


Aim = Callable[[Mapping[str, Any]], Operation[None]]


def act(session: Session, method: str, params: Mapping[str, Any], aim: Aim | None = None) -> Operation[Outcome]:
    """`aim` is told the parameters before each try, once the targets have been found."""

    def attempt(sent: Mapping[str, Any]) -> Operation[Outcome]:
        if aim:
            yield from aim(sent)
        return (yield from actor.act(session, method, sent, dispatch))

    paths = {key: value for key, value in params.items() if isinstance(value, Path)}
    if not paths:
        return (yield from attempt(params))
    first = next(iter(paths.values()))
    deadline = time.monotonic() + first.timeout
    while True:
        nodes = {}
        for key, path in paths.items():
            with actor.dispatched("no"):
                node, _ = yield from keeping_secrets(params, only(session, path, max(deadline - time.monotonic(), 0)))
            nodes[key] = arguments.target(key, node)
        try:
            return (yield from attempt({**params, **nodes}))
        except BridgeError as error:
            if error.dispatched != "no" or error.code not in _RETRIED:
                raise
            if time.monotonic() >= deadline:
                error.message = f"{first} was not ready in {first.timeout:g} s: {error.message}"
                raise
        yield pause(_PAUSE)
