"""One recording, from Record to its file."""

from __future__ import annotations

import itertools
import json
import secrets
import shlex
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from ..errors import BridgeError
from ..model.checking import known_part
from ..model.generated import shapes
from ..recording.flow import ARRIVALS, MAX_STEPS, Flow, Step
from ..recording.script import steps_heard
from ..recording.steps import lasting_address
from ..recording.writer import identifier, pytest_source, statement_source, variables_for
from ..scripts.create import recorder_script
from ..views.view import perform
from .targets import BINDING, Inspected

_MAX_PUSHED = 1_000_000


class Take:
    def __init__(self, inspected: Inspected, url: str, folder: Path) -> None:
        self._view, self._folder = inspected.view, folder
        self._has_channel = inspected.channel is not None
        self._pushed: deque[str] = deque(maxlen=10 * MAX_STEPS)
        self._key = secrets.token_hex(8)
        """Frames that are not recorded can call the binding too."""
        self._params = {"binding": BINDING, "key": self._key}
        self._receipts: list[str] = []
        self._channel = ExitStack()
        self.flow = Flow(self._view._session.secrets, url)
        self.name = "recorded"
        self.file: Path | None = None
        self.is_on = True
        with ExitStack() as opening:
            if inspected.channel:
                script = recorder_script("arrive", {**self._view._session.secrets.params, **self._params})
                opening.enter_context(inspected.channel(script, self._pushed.append))
            self._ask("record", isFirst=True)
            self._channel = opening.pop_all()

    def listen(self, method: str = "record", *, is_own_doing: bool = False) -> None:
        """Take in the page's new steps. A document that the inspector's own action brought is no step."""
        steps: list[Step] = []
        try:
            steps = self._ask(method)
        finally:
            for step in [*self._take_pushed(), *steps]:
                if is_own_doing and step["method"] in ARRIVALS:
                    step["method"] = "none"
                self.flow.hear(step, may_lose_steps=not self._has_channel)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Some events of a scripted action count as real, so the page doesn't listen during one."""
        with suppress(BridgeError):
            self.listen("pause")
        try:
            yield
        finally:
            with suppress(BridgeError):
                self.listen(is_own_doing=True)

    def stop(self, url: str) -> None:
        with suppress(BridgeError):
            self.listen()
            self._conclude(url)
        with suppress(BridgeError):
            self.listen("stop")
        self._channel.close()
        self.is_on = False

    def abandon(self) -> None:
        """End without a word to the page, which has gone or is about to."""
        for step in self._take_pushed():
            self.flow.hear(step, may_lose_steps=False)
        self.is_on = False

    def save(self) -> None:
        """The first time, it takes a name that no file has."""
        source = self._source()
        try:
            if self.file is None:
                self.file = self._new_file()
            self.file.write_text(source, encoding="utf-8")
        except OSError as error:
            raise BridgeError("bad_request", f"can't write a test in {self._folder}: {error.strerror}") from None

    def shown(self) -> dict[str, Any]:
        """As `Test` in the page's script has it."""
        made = self.flow.statements()
        words = [*variables_for([statement for _, statement in made]), f"pytest {shlex.quote(str(self.file))}"]
        return {
            "isOn": self.is_on,
            "file": self.file and str(self.file),
            "source": "" if self.is_on else self._source(),
            "command": " \\\n".join(words),
            "lines": [{"id": key, "code": statement_source(each), "note": each.note} for key, each in made],
        }

    def _conclude(self, url: str) -> None:
        """A test that ends with an action gets checks of what that action did."""
        last = self.flow.last
        if last.get("method", "to").startswith(("to", "notTo")):
            return
        address = lasting_address(url)
        held_before = address == last["url"] if isinstance(address, str) else address.search(last["url"])
        if not held_before and last["method"] != "navigate":
            self.flow.add({"method": "toHaveUrl", "text": url, "url": url})
        self.listen("conclude")

    def _ask(self, method: str, **more: object) -> list[Step]:
        params = {**self._params, "receipts": self._receipts, **more}
        steps, self._receipts = perform(self._view, lambda session, given: steps_heard(session, method, given), params)
        return steps

    def _take_pushed(self) -> Iterator[Step]:
        while self._pushed:
            message = self._pushed.popleft()
            if message.startswith(self._key) and len(message) < _MAX_PUSHED:
                with suppress(BridgeError, ValueError, RecursionError):
                    yield known_part(json.loads(message.removeprefix(self._key)), shapes.RECORDED_STEP, "step")

    def _source(self) -> str:
        return pytest_source([statement for _, statement in self.flow.statements()], self._stem())

    def _stem(self) -> str:
        return identifier(self.name).removeprefix("test_") or "recorded"

    def _new_file(self) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        for number in itertools.count(1):
            file = self._folder / f"test_{self._stem()}{f'_{number}' if number > 1 else ''}.py"
            with suppress(FileExistsError):
                file.touch(exist_ok=False)
                break
        return file
