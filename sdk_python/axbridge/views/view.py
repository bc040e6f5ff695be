"""The public view: a thin driver of a session's operations."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from typing_extensions import Self, Unpack

from ..check.report import PageCheck
from ..check.visit import Visit, checked_queries
from ..errors import BridgeError
from ..frames import digests, observing, reading
from ..grounding.listing import DEFAULT_MAX_CHARS, Grounding
from ..locators.best import best_path
from ..model.content import PageContent
from ..model.generated.messages import Node, Outcome
from ..model.generated.options import ObserveOptions, SnapshotOptions
from ..model.path import Path
from ..session import early, masking, windows
from ..session.host import Host
from ..session.observation import close_session
from ..session.session import Session
from ..session.transport import Operation, T, run
from ..snapshots.snapshot import Snapshot
from ..tracing import recorded
from ..tracing.recorder import Recorder
from .generated.actions import Actions
from .locator import Locator, Scope
from .observer import Observer

_Argument = TypeVar("_Argument")


class View(Actions, Scope[Locator]):
    """A page to read and act on. Made by `attach`. An action takes a Node or its ref."""

    def __init__(self, host: Host, session: Session, recorder: Recorder | None = None) -> None:
        self._host = host
        self._session = session
        self._recorder = recorder or Recorder()
        host.open()
        if session.owes_early:
            try:
                self._run(early.install(session))
            except BridgeError:
                host.close()
                raise

    def snapshot(self, **options: Unpack[SnapshotOptions]) -> Snapshot:
        return self._run(reading.snapshot(self._session, options))

    def ground(self, goal: str, *, max_chars: int | None = DEFAULT_MAX_CHARS) -> Grounding:
        """The controls ranked for a goal, each with the text that tells it from its look-alikes."""
        return self._run(digests.ground(self._session, goal, max_chars))

    def locator_for(self, node: Node | str) -> Locator:
        """A locator that matches this node or ref alone, as a person would write it."""
        return self._locator(self._run(best_path(self._session, node)))

    def read(
        self,
        root: Node | str | None = None,
        max_chars: int | None = None,
        cursor: str | None = None,
        *,
        include_urls: bool = True,
    ) -> PageContent:
        """The main content as Markdown, without menus and banners. With `root`, all of that element."""
        return self._run(digests.read(self._session, root, max_chars, cursor, include_urls))

    def check_page(self, find: str | Sequence[str] = ()) -> PageCheck:
        """Judge the rendered page: its kind, its barriers, what it holds, and what to do next."""
        from ..check.live import check_live

        return self._run(check_live(self._session, Visit(find=checked_queries(find), program="snapshot")))

    def navigate(self, url: str) -> Outcome:
        return self._run(recorded.navigate(self._recorder, self._session, url))

    def back(self) -> Outcome:
        return self._run(recorded.back(self._recorder, self._session))

    def screenshot(self, *, mask: bool = False) -> bytes:
        """The viewport as a PNG. With `mask`, secrets and frames that can't be read are painted over."""
        return self._run(masking.screenshot(self._session, mask))

    def handle_dialog(self, accept: bool = True, text: str | None = None) -> Outcome | None:
        """Answer an alert, confirm or prompt. Gives the outcome of the action that it interrupted, if any."""
        return self._run(recorded.handle_dialog(self._recorder, self._session, accept, text))

    def logs(self) -> list[str]:
        """The document's latest errors, a line each. They need the early script, and are the page's untrusted text."""
        return self._run(early.logs(self._session))

    def new_window(self, timeout: float = 5.0) -> View:
        """Wait for a window that the page has opened, and give a view of it. Each window is given once."""
        return View(*self._run(windows.new_window(self._session, timeout)), self._recorder)

    def wait_for(
        self,
        role: str | None = None,
        name: str | None = None,
        text: str | None = None,
        gone: bool = False,
        timeout: float = 5.0,
    ) -> Node | None:
        """Wait for a match, and give the first. With `gone`, wait until there is none."""
        return self._run(
            recorded.wait_for(self._recorder, self._session, {"role": role, "name": name, "text": text}, gone, timeout)
        )

    def wait_until_quiet(self, quiet_ms: int | None = None, timeout: float = 5.0) -> None:
        """Wait until the page has not changed for `quiet_ms`, by default the view's."""
        self._run(recorded.wait_until_quiet(self._recorder, self._session, quiet_ms, timeout))

    def observe(self, **options: Unpack[ObserveOptions]) -> Observer:
        observation = observing.observation(self._session, options)
        self._run(observation.start())
        return Observer(self._host, observation)

    def close(self) -> None:
        """End this view and its observers. The page or driver stays open: it is the caller's."""
        self._run(close_session(self._session))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def _locator(self, path: Path) -> Locator:
        return Locator(self, path)

    def _act(self, method: str, params: dict[str, object]) -> Outcome:
        return self._run(self._recorder.action(self._session, method, params))

    def _run(self, operation: Operation[T]) -> T:
        return run(operation, self._host)


def perform(view: View, operation: Callable[[Session, _Argument], Operation[T]], argument: _Argument) -> T:
    """For the rest of this package: run an operation that is no part of a view's public interface."""
    return view._run(operation(view._session, argument))
