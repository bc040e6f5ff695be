"""The logic of a view, written once for sync and async: each operation is a generator of requests."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..errors import BridgeError, excerpt
from ..options import MAX_INTEGER, camel_case, to_wire
from ..reply import decode_result, snapshot_from
from ..scripts import call_script, create_runtime_script
from ..shapes import malformed
from ..snapshot import Snapshot
from .base import Evaluate, Operation, Sleep

DEFAULT_TIMEOUT = 30.0
MAX_TIMEOUT = 86_400
_TRIES = 4
_PAUSE = 0.1


def checked_timeout(timeout: object) -> float:
    if isinstance(timeout, bool) or not isinstance(timeout, (int, float)) or not 0 < timeout <= MAX_TIMEOUT:
        raise BridgeError("bad_request", f"timeout must be above 0 and at most {MAX_TIMEOUT} s, not {excerpt(timeout)}")
    return timeout


class Session:
    def __init__(self, timeout: float, defaults: Mapping[str, object]) -> None:
        self._timeout = checked_timeout(timeout)
        self._defaults: dict[str, Any] = to_wire(defaults)
        self._next_ref = 1
        self._closed = False

    def close(self) -> None:
        self._closed = True

    def snapshot(self, options: Mapping[str, object]) -> Operation[Snapshot]:
        params = self._with_defaults(options)
        if params.get("format") == "text":
            params["includeTree"] = True
        result = yield from self._read("snapshot", params)
        return snapshot_from(result, include_urls="includeUrls" in params)

    def _with_defaults(self, options: Mapping[str, object]) -> dict[str, Any]:
        overridden = set(map(camel_case, options))
        given: dict[str, Any] = to_wire(options)
        params = {key: value for key, value in self._defaults.items() if key not in overridden} | given
        if "redact" in self._defaults:
            # Naming one more secret must not reveal those that the view was told to keep.
            params["redact"] = [*self._defaults["redact"], *given.get("redact", ())]
        return params

    def _read(self, method: str, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
        """Call a method that changes nothing, and so is safe to repeat if the page navigates under it."""
        for _ in range(_TRIES - 1):
            try:
                return (yield from self._call(method, params))
            except BridgeError as error:
                if error.code != "navigated":
                    raise
            yield Sleep(_PAUSE)
        return (yield from self._call(method, params))

    def _call(self, method: str, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
        """Run a method at most once, installing the runtime first where the document lacks it."""
        for tries_left in reversed(range(_TRIES)):
            first_ref = max(self._next_ref, params.get("firstRef", 1))
            try:
                return (yield from self._evaluate(call_script(method, {**params, "firstRef": first_ref})))
            except BridgeError as error:
                if error.code != "not_installed":
                    raise
            if tries_left:
                yield from self._evaluate(create_runtime_script())
        raise BridgeError("not_installed", "the page keeps reloading, or removes the runtime")

    def _evaluate(self, script: str) -> Operation[dict[str, Any]]:
        if self._closed:
            raise BridgeError("gone", "this view is closed")
        result = decode_result((yield Evaluate(script, self._timeout)))
        next_ref = result.get("nextRef", 1)
        if next_ref > MAX_INTEGER:
            # Remembering a forged number would spoil every later call, on every later page.
            raise malformed("nextRef is out of range")
        self._next_ref = max(self._next_ref, next_ref)
        return result
