"""The thread that drives the page: it answers requests, listens for steps, and keeps the board current."""

from __future__ import annotations

import json
import queue
import re
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any

from ..errors import BridgeError, excerpt
from ..locators.best import best_path_at
from ..model.checking import known_part
from ..model.generated import shapes
from ..model.generated.messages import Outcome
from ..model.path import Path as LocatorPath
from ..recording.flow import Step
from ..recording.script import pick
from ..recording.writer import locator_source
from ..render.html import as_text
from ..render.tokens import TokenCounter
from ..views.view import perform
from .acting import carry_out, completed, report
from .board import Board
from .take import Take
from .targets import Inspected
from .watching import MODES, Watch

_TICK = 0.04
_HEARTBEAT = 5.0
_WAIT_FOR_QUIET = 2.0
_DIALOG = re.compile(r'dialog: (".*")\. Answer')

Answer = dict[str, Any]


class Inspector:
    def __init__(self, board: Board, folder: Path, say: Callable[[str], None]) -> None:
        """Tests are written in `folder`. `say` tells the terminal of them, and of a session's end."""
        self._board, self._folder, self._say = board, folder, say
        self._counter = TokenCounter.load(download=False)
        self._take: Take | None = None
        self._inspected: Inspected
        self._watch: Watch
        self.stopping = threading.Event()

    def run(self, opener: Callable[[], AbstractContextManager[Inspected]], when_ready: Callable[[], None]) -> None:
        """Until `stopping` or Ctrl-C. If the first session doesn't open, that is an error. A later one is news."""
        with opener() as inspected:
            self._begin(inspected)
            when_ready()
            self._serve()
        while self._wait_for_reopening():
            self._board.show(status="opening")
            try:
                with opener() as inspected:
                    self._begin(inspected)
                    self._serve()
            except BridgeError as error:
                self._board.show(status="ended", trouble=as_text(error.message))

    def _begin(self, inspected: Inspected) -> None:
        self._inspected, self._watch = inspected, Watch(inspected.view, self._board, self._counter)
        names = inspected.view._session.secrets.names
        self._board.show(status="live", trouble="", label=as_text(inspected.label), secrets=names)

    def _serve(self) -> None:
        """Until the session ends. A recording that is under way is saved, however that happens."""
        try:
            while not self.stopping.is_set():
                self._inspected.view._host.sleep(_TICK)
                self._tend()
                with suppress(queue.Empty):
                    while True:
                        request, answer = self._board.requests.get_nowait()
                        answer.set_result(self._answer(request))
        except BridgeError as error:
            self._board.show(status="ended", trouble=as_text(error.message))
            self._say(f"The session has ended: {error.message}")
            if self._take:
                self._take.abandon()
        finally:
            if trouble := self._answer({"do": "stop"}).get("error"):
                self._say(f"The recording was not saved: {trouble}")

    def _wait_for_reopening(self) -> bool:
        while not self.stopping.is_set():
            with suppress(queue.Empty):
                request, answer = self._board.requests.get(timeout=_TICK)
                if request.get("do") == "reopen":
                    answer.set_result({})
                    return True
                is_for_the_test = request.get("do") in ("remove", "stop")
                answer.set_result(self._answer(request) if is_for_the_test else {"error": "The session has ended."})
        return False

    def _tend(self) -> None:
        """Raises only if the session has ended."""
        now = time.monotonic()
        is_due = now >= self._watch.due + (0 if self._board.is_watched else _HEARTBEAT)
        try:
            if self._take and self._take.is_on:
                self._take.listen()
            if is_due:
                self._watch.look()
                self._board.show(status="live", trouble="")
        except BridgeError as error:
            if error.code == "gone":
                raise
            self._watch.due = time.monotonic() + 10 * _TICK
            if dialog := error.code == "dialog_open" and _DIALOG.search(error.message):
                self._board.show(status="dialog", trouble=as_text(json.loads(dialog[1])))
            elif error.code != "navigated":
                self._board.show(status="stuck", trouble=as_text(error.message))
        finally:
            self._show_take()

    def _answer(self, request: Mapping[str, Any]) -> Answer:
        handlers: dict[object, Callable[[Mapping[str, Any]], Answer]] = {
            "mode": self._set_mode,
            "text": lambda _: {"text": self._watch.text()},
            "locate": self._locate,
            "pick": self._pick,
            "act": self._act,
            "record": self._record,
            "remove": self._remove,
            "stop": self._stop,
        }
        try:
            if (handler := handlers.get(str(request.get("do")))) is None:
                raise BridgeError("bad_request", f"the inspector can't do {excerpt(request.get('do'))} now")
            return handler(request)
        except BridgeError as error:
            return {"error": "\n".join(map(as_text, error.message.splitlines())), "code": error.code}
        finally:
            self._show_take()

    def _set_mode(self, request: Mapping[str, Any]) -> Answer:
        if request.get("mode") not in MODES:
            raise BridgeError("bad_request", f"the mode must be one of {', '.join(MODES)}")
        self._watch.mode, self._watch.due = request["mode"], 0
        return {}

    def _locate(self, request: Mapping[str, Any]) -> Answer:
        place = self._watch.place(str(request.get("tree")), request.get("row", -1))
        return _locator(perform(self._inspected.view, lambda session, at: best_path_at(session, *at), place))

    def _pick(self, request: Mapping[str, Any]) -> Answer:
        return {"bounds": perform(self._inspected.view, pick, _point(request.get("at")))["bounds"]}

    def _act(self, request: Mapping[str, Any]) -> Answer:
        view, take = self._inspected.view, self._take if self._take and self._take.is_on else None
        given = request.get("step")
        made = {"id": "", "time": 0, "url": self._watch.url}
        step = known_part({**given, **made} if isinstance(given, dict) else given, shapes.RECORDED_STEP, "the step")
        del step["time"]
        self._watch.due = 0
        if step["method"] == "handleDialog":  # The page records the answer, whoever gives it.
            return report(carry_out(view, step))
        step = completed(view, step, _point(request["at"]) if "at" in request else None)
        with take.paused() if take else nullcontext():
            try:
                outcome = carry_out(view, step)
            except BridgeError as error:
                if error.code != "dialog_open" or error.dispatched == "no":
                    raise
                self._keep(take, step, None)
                return {"effect": "dialog", "lines": []}
            self._keep(take, step, outcome)
        return report(outcome)

    def _keep(self, take: Take | None, step: Step, outcome: Outcome | None) -> None:
        secrets = self._inspected.view._session.secrets
        if "secret" in step:
            step["text"] = next(value for value, name in secrets.names_by_value.items() if name == step["secret"])
        elif step["method"] in ("fill", "type") and step.get("text") in secrets.values():
            step["secret"] = step["steps"][-1].get("name", "")
        if "secret" in step:
            step["url"] = self._watch.origin_at(outcome.node.ref if outcome and outcome.node else None) or step["url"]
        if step["method"] == "scroll":
            step["loads"] = bool(outcome and any(change.op == "add" for change in outcome.changes))
        if take:
            take.flow.add(step)
            if outcome and outcome.opened is not None:
                take.flow.note_new_window()

    def _record(self, _: Mapping[str, Any]) -> Answer:
        if not (self._take and self._take.is_on):
            self._watch.look()
            self._take = Take(self._inspected, self._watch.url, self._folder)
        return {}

    def _remove(self, request: Mapping[str, Any]) -> Answer:
        if self._take:
            self._take.flow.remove(str(request.get("id")))
            if self._take.file:
                self._take.save()
        return {}

    def _stop(self, request: Mapping[str, Any]) -> Answer:
        take = self._take
        if take and take.is_on:
            with suppress(BridgeError):
                self._inspected.view.wait_until_quiet(timeout=_WAIT_FOR_QUIET)
            with suppress(BridgeError):
                self._watch.look()
            take.stop(self._watch.url)
        if take and not take.file:
            take.name = str(request.get("name") or take.name)
            take.save()
            self._say(f"Wrote {take.file}")
        return {}

    def _show_take(self) -> None:
        if self._take:
            self._board.show(test=self._take.shown())


def _point(given: object) -> dict[str, float]:
    point = known_part(given, shapes.POINT, "the point")
    return {"x": point["x"], "y": point["y"]}


def _locator(path: LocatorPath) -> Answer:
    steps = [{key: value for key, value in step.to_wire().items() if value is not None} for step in path.steps]
    return {"code": locator_source(path), "steps": steps}
