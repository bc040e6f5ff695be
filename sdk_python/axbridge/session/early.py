"""Have a host run the early script, and read the logs that it keeps."""

from __future__ import annotations

from ..errors import BridgeError
from ..model.checking import known_part
from ..model.generated import shapes
from ..scripts.create import create_early_script
from .session import Session
from .transport import Operation


def install(session: Session) -> Operation[None]:
    """Run the early script in each later document, and at once in the present one."""
    script = create_early_script()
    session.owes_early = False
    yield from session.ask(lambda host: host.run_at_document_start(script, session.timeout))
    try:
        yield from session.evaluate(script)
    except BridgeError as error:
        # A new window may be loading or closing, or be waiting for an answer.
        if error.code not in ("navigated", "dialog_open") and not session.is_new_window:
            raise


def logs(session: Session) -> Operation[list[str]]:
    result = yield from session.read("logs", {"redact": session.secrets.params.get("redact")})
    return list(known_part(result, shapes.LOGS, "result")["logs"])
