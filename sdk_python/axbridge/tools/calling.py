"""Pass a tool call to the runtime, which checks its arguments and writes its reply."""

from __future__ import annotations

import time
from collections.abc import Mapping
from functools import partial
from typing import Any

from ..errors import BridgeError
from ..frames.acting import dispatch
from ..frames.finding import reading_tool
from ..generated.tools import SECRET_PARAMS
from ..model.options import camel_case
from ..session.actor import dispatched, in_turn, repeated
from ..session.entering import keeping_secrets
from ..session.secrets import Entry
from ..session.session import Session
from ..session.transport import Operation, pause
from .replies import ToolReply, reply_in

_POLL = 0.1
_LONGEST_WAIT = 30


def read(session: Session, call: Mapping[str, Any]) -> Operation[ToolReply]:
    """A tool that waits gives no reply until it is done."""
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < _LONGEST_WAIT + session.timeout:
        params = {**call, **session.secrets.params, "elapsedMs": int(elapsed * 1000)}
        result = yield from repeated(partial(reading_tool, session, params))
        if "reply" in result:
            return reply_in(result)
        yield pause(_POLL)
    raise BridgeError("timeout", f"the page gave the tool no reply in {elapsed:.0f} s")


def act(session: Session, call: Mapping[str, Any]) -> Operation[ToolReply]:
    call = _with_entry(call)
    action = in_turn(session, dispatch(session, "tool", call))
    result = yield from keeping_secrets(call, action)
    with dispatched("yes"):
        return reply_in(result)


def _with_entry(call: Mapping[str, Any]) -> Mapping[str, Any]:
    """The argument `secret` is the host's. The runtime checks the others."""
    if (key := SECRET_PARAMS.get(camel_case(call["name"]))) is None:
        return call
    arguments = dict(call["arguments"])
    text, name = arguments.get(key), arguments.pop("secret", None)
    if name is not None and text is not None:
        raise BridgeError("bad_request", f"give {key} or secret, not both", "no")
    if name is not None or isinstance(text, str):
        arguments[key] = Entry(text or "", name=name)
    return {**call, "arguments": arguments}
