"""The operations that a trace shows besides actions, each with its step. Sync and async views share them."""

from __future__ import annotations

from ..basics.urls import resolved
from ..frames import finding
from ..locators.matching import only
from ..model.generated.messages import Node, Outcome
from ..model.path import Path
from ..render.line import quote
from ..session import browsing, waiting
from ..session.secrets import Entry
from ..session.session import Session
from ..session.transport import Operation
from .recorder import Recorder
from .steps import Step


def navigate(recorder: Recorder, session: Session, url: str) -> Operation[Outcome]:
    url = resolved(url, session.base_url)
    return recorder.around(session, Step("navigate", {"url": url}, "action"), browsing.navigate(session, url))


def back(recorder: Recorder, session: Session) -> Operation[Outcome]:
    return recorder.around(session, Step("back", {}, "action"), browsing.back(session))


def handle_dialog(recorder: Recorder, session: Session, accept: bool, text: str | None) -> Operation[Outcome | None]:
    """Nothing tells whether a prompt asks for a secret."""
    answer = Entry(text, is_secret=True) if isinstance(text, str) else None
    step = Step("handle_dialog", {"accept": accept, "answer": answer}, "action")
    return recorder.around(session, step, browsing.handle_dialog(session, accept, text))


def wait_for(
    recorder: Recorder, session: Session, terms: dict[str, object], gone: bool, timeout: float
) -> Operation[Node | None]:
    step = Step("wait_for", {**terms, "gone": gone or None})

    def wait() -> Operation[Node | None]:
        node = yield from waiting.wait_for(session, terms, gone, timeout, finding.find)
        step.mark(node)
        return node

    return recorder.around(session, step, wait())


def wait_until_quiet(recorder: Recorder, session: Session, quiet_ms: int | None, timeout: float) -> Operation[None]:
    step = Step("wait_until_quiet", {"quiet_ms": quiet_ms})
    return recorder.around(session, step, waiting.wait_until_quiet(session, quiet_ms, timeout))


def read(recorder: Recorder, session: Session, path: Path, method: str) -> Operation[tuple[Node, str]]:
    """A locator's one element, and its text."""
    step = Step(method, {"ref": path})

    def find() -> Operation[tuple[Node, str]]:
        node, text = yield from only(session, path)
        step.mark(node)
        step.lines = quote(text)
        return node, text

    return recorder.around(session, step, find())
