"""`trace`: record a view's steps, and write them as one HTML file."""

from __future__ import annotations

import os
import time
import traceback
import warnings
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Literal

from typing_extensions import Self

from ..errors import BridgeError, excerpt
from ..session.entering import refused_texts
from ..session.transport import Operation
from ..tracing.report import Report, Run
from ..tracing.sources import raisers
from ..tracing.steps import Step
from ..views.async_view import AsyncView
from ..views.view import View
from .files import write_whole


class Trace:
    """Made by `trace`."""

    def __init__(self, view: View | AsyncView, path: Path, title: str, when: str = "always") -> None:
        self.path = path
        self._view, self._title, self._when = view, title, when
        self._run: Run | None = None
        self._first = 0

    def note(self, text: str) -> None:
        """Put a line of your own between the steps."""
        if not isinstance(text, str):
            raise BridgeError("bad_request", f"a note must be a string, not {excerpt(text)}")
        if self._run:
            self._view._recorder.begin(Step(text, kind="note"))

    def __enter__(self) -> Self:
        if not isinstance(self._view, View):
            raise BridgeError("bad_request", "this view is asynchronous; use `async with trace(…)`")
        self._view._run(self._start())
        return self

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> None:
        assert isinstance(self._view, View)
        self._view._run(self._finish(error))

    async def __aenter__(self) -> Self:
        if not isinstance(self._view, AsyncView):
            raise BridgeError("bad_request", "this view is not asynchronous; use `with trace(…)`")
        await self._view._run(self._start())
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, _: object) -> None:
        assert isinstance(self._view, AsyncView)
        await self._view._run(self._finish(error))

    def _start(self) -> Operation[None]:
        if self._run:
            raise BridgeError("bad_request", "this trace has started already")
        earlier = yield from self._view._recorder.start(self._view._session)
        self._first = len(self._view._recorder.steps)
        self._run = Run(self._title, datetime.now().astimezone(), time.monotonic(), earlier)

    def _report(self, error: BaseException | None) -> Operation[Report]:
        """A report of the steps so far."""
        assert self._run, "the trace has started"
        recorder, session = self._view._recorder, self._view._session
        end = yield from recorder.last_look(session)
        steps = [*recorder.steps[self._first :], end]
        run = replace(self._run, steps=steps, errors_came_late=recorder.page_errors.came_late)
        if error:
            run.failure = "".join(traceback.format_exception_only(error)).strip().removeprefix("axbridge.errors.")
            run.failed_at, run.secrets = raisers(error), set(refused_texts(error))
        return Report(run, session.secrets)

    def _finish(self, error: BaseException | None) -> Operation[None]:
        try:
            if error or self._when == "always":
                write_whole(self.path, (yield from self._report(error)).html())
        except BridgeError as trouble:
            if not error:  # Else the block's own error matters more.
                raise
            warnings.warn(f"the trace was not saved: {trouble.message}", stacklevel=1)
        finally:
            self._stop()

    def _stop(self) -> None:
        if self._run:
            self._run = None
            self._view._recorder.stop()


def trace(
    view: View | AsyncView,
    path: str | os.PathLike[str],
    *,
    title: str | None = None,
    when: Literal["always", "failure"] = "always",
) -> Trace:
    """A context manager that records the view's actions, assertions and tool calls, and writes them at its end.

    With `when="failure"`, it writes only if the block raises.
    """
    if not isinstance(view, View | AsyncView):
        raise BridgeError("bad_request", f"trace takes a view from attach(), not a {type(view).__name__}")
    if not isinstance(path, str | os.PathLike) or Path(path).is_dir():
        raise BridgeError("bad_request", f"path must name the HTML file to write, not {excerpt(path)}")
    if when not in ("always", "failure"):
        raise BridgeError("bad_request", f"when must be 'always' or 'failure', not {excerpt(when)}")
    return Trace(view, Path(path).absolute(), str(title or Path(path).stem), when)
