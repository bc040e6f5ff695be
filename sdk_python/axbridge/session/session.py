"""A view's state and its calls to the runtime, written once for sync and async as generators of requests."""

from __future__ import annotations

import copy
import secrets
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from ..basics.origins import checked_origins
from ..basics.timeouts import checked_timeout
from ..basics.urls import checked_base_url
from ..errors import BridgeError
from ..model.checking import malformed
from ..model.generated.options import QUIET_MS, SETTLE_OPTIONS, SNAPSHOT_OPTIONS
from ..model.option import MAX_INTEGER, Option
from ..model.options import camel_case, to_wire
from ..scripts.create import call_script, create_runtime_script
from ..secrets.secret import Secret
from ..snapshots.reply import snapshot_from
from ..snapshots.snapshot import Snapshot
from .arguments import boolean
from .host import HostFrame
from .secrets import Secrets
from .transport import Operation, Request, pause

_TRIES = 4
_PAUSE = 0.1
_FRAME_TIMEOUT = 3.0
_KEPT_FRAMES = 200


@dataclass
class StartedAction:
    """An action that awaits its outcome. It has no id if its first reply never came."""

    id: object
    document_id: str | None
    owes_tap: bool = False
    """The caller asked for a native tap, and the host has not tried it yet. No page gets a tap otherwise."""


class _NotGiven(int):
    """A default that shows its value in a signature, and can be told from the same number."""


DEFAULT_QUIET_MS: int = _NotGiven(QUIET_MS)


def quiet_param(quiet_ms: object) -> dict[str, object]:
    """Send `quietMs` whenever the caller gave it, even with its default value, because that changes how actions end."""
    if quiet_ms is None or quiet_ms is DEFAULT_QUIET_MS:
        return {}
    return {"quietMs": QUIET_MS} | to_wire({"quiet_ms": quiet_ms}, SETTLE_OPTIONS)


@dataclass
class RefCounter:
    """A window shares its counter with the windows that it opens, so that a ref means one thing in all of them."""

    next: int = 1


class Session:
    keeps_plain_trees: ClassVar[bool] = False
    """Each snapshot also holds the page as it reads without the early script, which costs a second reading."""

    def __init__(
        self,
        timeout: float,
        defaults: Mapping[str, object],
        quiet_ms: int | None,
        limit_ms: int,
        drives_browser: bool,
        frame_origins: str | Iterable[str] = (),
        *,
        early: bool = False,
        named: Mapping[str, Secret] | None = None,
        base_url: str | None = None,
    ) -> None:
        self.base_url = checked_base_url(base_url)
        self.timeout = checked_timeout(timeout)
        self._defaults: dict[str, Any] = to_wire(defaults)
        self.secrets = Secrets(named, self._defaults)
        self.settling: dict[str, Any] = to_wire({"limit_ms": limit_ms}, SETTLE_OPTIONS) | quiet_param(quiet_ms)
        self.drives_browser = drives_browser
        self.caller = secrets.token_hex(8)
        """The runtime remembers under this id what each ref meant when this view was given it."""
        self.turns: deque[object] = deque()
        """The action that is running, and those that wait for it."""
        self.max_tokens: int | None = None
        """If this is set, each outcome also comes as a tool's reply within this budget."""
        self.document_id: str | None = None
        self.interrupted: Callable[[], Operation[dict[str, Any]]] | None = None
        """Gives the outcome of the action that a dialog has held up."""
        self.observers: set[str] = set()
        self.closed = False
        self.early = self.owes_early = boolean("early", early, None)
        self.is_new_window = False
        self.has_opened = False
        """The latest outcome told of a new window."""
        self._refs = RefCounter()
        self.frame_origins = checked_origins(frame_origins)
        self.frame: HostFrame | None = None
        """The frame that calls go to, if `inside` made this session."""
        self.is_silent = False
        """The frame did not answer its last call in time."""
        self._placement: dict[str, str] = {}
        self._frames: dict[str, Session] = {}

    def inside(self, frame: HostFrame, ref_prefix: str, placement: str) -> Session:
        """This view's session for a frame.

        It counts refs by itself, or the parent page could count the frame's controls.
        """
        inner = self._frames.pop(ref_prefix, None)
        if inner is None:
            inner = copy.copy(self)
            inner.document_id, inner._refs, inner._frames, inner.observers = None, RefCounter(), {}, set()
            inner.is_new_window = False
            inner.timeout = self.timeout if self.frame else min(self.timeout / 2, _FRAME_TIMEOUT)
        inner.frame, inner._placement, inner.max_tokens = frame, {"placement": placement}, self.max_tokens
        self._frames[ref_prefix] = inner
        if len(self._frames) > _KEPT_FRAMES:
            del self._frames[next(iter(self._frames))]
        return inner

    def for_new_window(self) -> Session:
        """A session with the same settings."""
        other = copy.copy(self)
        other.turns, other.observers = deque(), set()
        other.document_id = other.interrupted = None
        other.owes_early, other.is_new_window, other.has_opened = self.early, True, False
        other._frames = {}
        return other

    def snapshot(self, options: Mapping[str, object]) -> Operation[Snapshot]:
        params = self.with_defaults(options)
        if self.keeps_plain_trees:
            params["includePlainTree"] = True
        return snapshot_from((yield from self.read("snapshot", params)), include_urls="includeUrls" in params)

    def with_defaults(
        self, options: Mapping[str, object], table: Sequence[Option] = SNAPSHOT_OPTIONS
    ) -> dict[str, Any]:
        overridden = set(map(camel_case, options))
        given: dict[str, Any] = to_wire(options, table)
        params = {key: value for key, value in self._defaults.items() if key not in overridden} | given
        if "redact" in self.secrets.params:
            # Naming one more secret must not reveal those that the view was told to keep.
            params["redact"] = [*self.secrets.params["redact"], *given.get("redact", ())]
        if params.get("format") == "text":
            params["includeTree"] = True
        return params

    def read(self, method: str, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
        """Call a method that is safe to repeat if the page navigates under it."""
        for _ in range(_TRIES - 1):
            try:
                return (yield from self.call(method, params))
            except BridgeError as error:
                if error.code != "navigated":
                    raise
            yield pause(_PAUSE)
        return (yield from self.call(method, params))

    def call(self, method: str, params: Mapping[str, Any], *, acts: bool = False) -> Operation[dict[str, Any]]:
        """Run a method at most once, installing the runtime first where the document lacks it."""
        for tries_left in reversed(range(_TRIES)):
            first_ref = max(self._refs.next, params.get("firstRef", 1))
            common = {"caller": self.caller, **self._placement, **({"joins": True} if self.frame_origins else {})}
            try:
                result = yield from self.evaluate(call_script(method, {**common, **params, "firstRef": first_ref}))
                self.secrets.redacted.update(dict.fromkeys(params.get("redact") or ()))
                return result
            except BridgeError as error:
                if error.code != "not_installed":
                    raise
            try:
                if tries_left:
                    yield from self.install()
            except BridgeError as error:
                if error.code != "navigated":
                    error.dispatched = "no" if acts else None
                    raise
        raise BridgeError("not_installed", "the page keeps reloading, or removes the runtime")

    def install(self) -> Operation[None]:
        yield from self.evaluate(create_runtime_script())

    def evaluate(self, script: str, timeout: float | None = None) -> Operation[dict[str, Any]]:
        frame, seconds = self.frame, timeout or self.timeout
        result = self.secrets.decoded((yield from self.ask(lambda host: (frame or host).evaluate(script, seconds))))
        next_ref = result.get("nextRef", 1)
        if next_ref > MAX_INTEGER:
            raise malformed("nextRef is out of range")
        # A forged number near the limit would spoil every later call, on every later page.
        self._refs.next = max(self._refs.next, min(next_ref, MAX_INTEGER // 2))
        self.document_id = result.get("documentId", self.document_id)
        return result

    def ask(self, request: Request) -> Operation[object]:
        if self.closed:
            raise BridgeError("gone", "this view is closed")
        try:
            return (yield request)
        except BridgeError as error:
            failure = self.secrets.scrubbed(error)
        raise failure  # Outside the `except` block, so that a new error has no cause.
