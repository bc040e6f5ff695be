"""Record a view's steps. If a screenshot or the logs can't be had, the step says so and does not fail."""

from __future__ import annotations

import copy
import time
from collections import deque
from collections.abc import Mapping
from typing import Any

from ..errors import BridgeError
from ..frames import reading
from ..locators.acting import act
from ..model.generated.messages import Outcome
from ..session import masking
from ..session.secrets import Entry
from ..session.session import Session
from ..session.transport import Operation, T
from .page_errors import PageErrors, counted, lines_of
from .sources import callers
from .steps import Step, entries_in, snake_case, targets_in

MAX_PICTURES = 200
_LONGEST_LOOK = 10.0


class Recorder:
    """Each view has one, and shares it with the windows that it opens. It does nothing until a trace starts."""

    def __init__(self) -> None:
        self.traces = 0
        self.steps: list[Step] = []
        self.page_errors = PageErrors()
        self.is_enclosed = False
        """A step is open that stands for all the calls inside it."""
        self._pictured: deque[Step] = deque()

    @property
    def is_on(self) -> bool:
        return self.traces > 0 and not self.is_enclosed

    def start(self, session: Session) -> Operation[list[str]]:
        """Gives the errors that the page already has."""
        earlier = Step("")
        yield from self._look(session, self.steps[-1] if self.steps else earlier, picture=False)
        self.traces += 1
        return earlier.errors

    def stop(self) -> None:
        self.traces -= 1
        if not self.traces:
            self.steps = []
            self._pictured.clear()

    def action(self, session: Session, method: str, params: Mapping[str, Any]) -> Operation[Outcome]:
        if not self.is_on:
            return act(session, method, params)
        step = Step(snake_case(method), _with_entries(params), "action")
        return self.around(session, step, act(session, method, params, lambda sent: self.aim(session, step, sent)))

    def around(self, session: Session, step: Step, operation: Operation[T]) -> Operation[T]:
        return self._around(session, step, operation) if self.is_on else operation

    def begin(self, step: Step) -> Step:
        step.sources, step.started = callers(), time.monotonic()
        self.steps.append(step)
        return step

    def aim(self, session: Session, step: Step, params: Mapping[str, Any]) -> Operation[None]:
        """Picture an action's target while it is still there. One that must be scrolled to is pictured afterwards."""
        step.targets = targets_in(params)
        if step.picture or step.why_no_picture:
            step.is_picture_before = False  # A picture before each try could make each of them too late.
        elif step.targets:
            paused = time.monotonic()
            yield from self._look(session, step, errors=False)
            step.is_picture_before = bool(step.picture and step.picture.marks)
            step.seconds -= time.monotonic() - paused

    def end(self, session: Session, step: Step) -> Operation[None]:
        step.seconds += time.monotonic() - step.started
        step.is_picture_before &= not step.failure
        yield from self._look(session, step, picture=not step.is_picture_before)

    def last_look(self, session: Session) -> Operation[Step]:
        step = Step("At the end", kind="end", started=time.monotonic())
        if (yield from self._look(session, step)):
            onlooker = _onlooker(session)
            onlooker.caller += "-trace"  # So that the view's own refs keep their meanings.
            try:
                snapshot = yield from reading.snapshot(onlooker, {"redact": list(session.secrets.redacted) or None})
                step.lines = snapshot.to_text()
            except BridgeError as error:
                step.lines = f"-- The page could not be read: {error} --"
        return step

    def _around(self, session: Session, step: Step, operation: Operation[T]) -> Operation[T]:
        if step.name in ("navigate", "back") and self.steps:
            yield from self._look(session, self.steps[-1], picture=False)  # A page takes its errors with it.
        self.begin(step)
        try:
            result = yield from operation
        except BridgeError as error:
            step.failure = str(failure := error)
        else:
            yield from self.end(session, step)
            if isinstance(result, Outcome):
                _take_outcome(step, result)
            return result
        yield from self.end(session, step)
        raise failure

    def _look(self, session: Session, step: Step, *, errors: bool = True, picture: bool = True) -> Operation[bool]:
        """Tells whether the page still answers."""
        onlooker, answers = _onlooker(session), not errors
        try:
            if errors:
                step.errors += yield from self.page_errors.new(onlooker)
                answers = True
            if picture:
                self._keep(step, (yield from masking.capture(onlooker, step.targets, with_texts=True)))
        except BridgeError as error:
            if picture:
                step.why_no_picture, step.is_picture_before = str(error), step.picture is not None
        return answers

    def _keep(self, step: Step, picture: masking.Capture) -> None:
        if step.picture is None:
            self._pictured.append(step)
        step.picture = picture
        if len(self._pictured) > MAX_PICTURES:
            oldest = self._pictured.popleft()
            oldest.picture, oldest.why_no_picture = None, f"only the latest {MAX_PICTURES} are kept"


def _onlooker(session: Session) -> Session:
    """A copy of the session for the trace's own calls. It leaves the view's state alone, and has a shorter timeout."""
    onlooker = copy.copy(session)
    onlooker.timeout = min(session.timeout, _LONGEST_LOOK)
    return onlooker


def _with_entries(params: Mapping[str, Any]) -> Mapping[str, Any]:
    """A key or an option can be a part of a secret too."""
    if isinstance(key := params.get("key"), str) and len(key) == 1:
        return {**params, "key": Entry(key)}
    if "options" in params:
        return {**params, "options": [Entry(option) for option in params["options"]]}
    return params


def _take_outcome(step: Step, outcome: Outcome) -> None:
    step.effect, step.lines = outcome.effect, outcome.text
    # Only the outcome has those of frames.
    own = counted(step.errors)
    step.errors += [line for line in lines_of(counted(outcome.errors)) if counted([line]).keys() - own.keys()]
    for entry in entries_in(step.arguments):
        if entry.is_secret is None:
            entry.is_secret = bool(outcome.node and outcome.node.state.get("filled"))
