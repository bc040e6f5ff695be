"""Show all of a block's calls on a view as one step of its trace."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import BridgeError
from ..tracing.steps import Step
from .view import View

__tracebackhide__ = True


@contextmanager
def as_one_step(view: object, step: Step) -> Iterator[Step]:
    """Record the block as one step. Unless `view` is a view that is being traced, this does nothing."""
    if not (isinstance(view, View) and view._recorder.is_on):
        yield step
        return
    recorder, session = view._recorder, view._session
    recorder.begin(step)
    if step.kind == "tool":
        view._run(recorder.aim(session, step, step.arguments))
    recorder.is_enclosed = True
    try:
        yield step
    except (AssertionError, BridgeError) as error:
        step.failure = str(error)
        raise
    finally:
        recorder.is_enclosed = False
        view._run(recorder.end(session, step))
