"""Pass a tool call to the runtime, which checks its arguments and writes its reply."""

from __future__ import annotations

import time
from collections.abc import Mapping
from functools import partial
from typing import Any

from ..errors import BridgeError
from ..frames.acting import dispatch
from ..frames.finding import reading_tool
from ..model.options import camel_case
from ..session.actor import dispatched, in_turn, repeated
from ..session.secrecy import keeping_secrets
from ..session.session import Session
from ..session.transport import Operation, pause
from .replies import ToolReply, reply_in

_POLL = 0.1
_LONGEST_WAIT = 30


def read(session: Session, call: Mapping[str, Any]) -> Operation[ToolReply]:
    """A tool that waits gives no reply until it is done."""
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < _LONGEST_WAIT + session.timeout:
        params = {**call, **session.secrets, "elapsedMs": int(elapsed * 1000)}
        result = yield from repeated(partial(reading_tool, session, params))
        if "reply" in result:
            return reply_in(result)
        yield pause(_POLL)
    raise BridgeError("timeout", f"the page gave the tool no reply in {elapsed:.0f} s")


def act(session: Session, call: Mapping[str, Any]) -> Operation[ToolReply]:
    action = in_turn(session, dispatch(session, "tool", call))
    result = yield from keeping_secrets(camel_case(call["name"]), action)
    with dispatched("yes"):
        return reply_in(result)
