"""Run one tool call, on a page that is allowed before it and after it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, ExitStack
from typing import Any

from ..errors import BridgeError, Dispatched
from ..generated.tools import ACTING_TOOLS, KINDS
from ..render.line import quote
from ..session import browsing
from ..session.actor import LOST, dispatched
from ..views.view import View, perform
from . import calling, reading
from .definitions import checked_arguments, runtime_arguments
from .offers import Offers
from .origins import ERROR_PAGE, Origins
from .replies import ToolReply, error_reply, reply_in
from .tab import Tab

# These are how a model leaves a page that it may not read.
_WAYS_OUT = ("navigate", "back", "handle_dialog", "switch_window")
_TRIES = 3
_CLOSED = "\n-- The window closed, and this is its opener --"
_READ_IT = "Call snapshot to read the page."


class SingleCalls:
    """Opens the page at the first call, and again after it has gone."""

    def __init__(self, open_tab: Callable[[], AbstractContextManager[Tab]], origins: Origins, offers: Offers) -> None:
        self._open_tab = open_tab
        self._origins = origins
        self._offers = offers
        self._stack = ExitStack()
        self._tab: Tab | None = None
        self._silent = False  # The page has stopped answering. If it can't be left either, it is lost.
        self._lost = False

    def call(
        self, name: str, arguments: Mapping[str, Any], budget: int, params: Mapping[str, Any] | None = None
    ) -> ToolReply:
        """`params` are more parameters for the runtime. The reply may still need a last cut."""
        try:
            given = checked_arguments(name, arguments) if KINDS[name] == "host" else runtime_arguments(arguments)
            return self._guarded({"name": name, "arguments": given, "maxTokens": budget, **(params or {})})
        except BridgeError as error:
            return error_reply(error)

    def tend(self) -> None:
        if self._tab and not self._lost:
            self._tab.tend()

    def close(self) -> None:
        self._tab, self._silent, self._lost = None, False, False
        self._stack.close()

    def _current_tab(self) -> Tab:
        if self._lost:
            self.close()  # Only now: a frozen browser takes long to end, and the last call owed its error in time.
        tab = self._tab = self._tab or self._stack.enter_context(self._open_tab())
        # Windows also come and go between calls.
        tab.windows.drop_closed()
        tab.windows.follow_new()
        return tab

    def _guarded(self, call: dict[str, Any]) -> ToolReply:
        name, arguments = call["name"], call["arguments"]
        acts = name in ACTING_TOOLS
        if name == "navigate":
            self._origins.check(arguments["url"], "no")
        tab = self._current_tab()
        if name not in _WAYS_OUT:
            self._check_page(tab, "no" if acts else None)
        window, session = tab.windows.current, tab.view._session
        session.max_tokens, session.has_opened = call["maxTokens"], False
        tab.acting, tab.refused = acts, None
        try:
            reply = self._run(tab, call)
            if session.has_opened:
                tab.windows.await_new()
        except BridgeError as error:
            if not acts and error.code in ("gone", *LOST) and tab.windows.drop_closed(after_failure=True):
                return self._guarded(call)
            reply = error_reply(error)
            self._lost = self._silent and name == "navigate" and error.code == "timeout"
            if error.code == "dialog_open" or (error.code == "timeout" and acts):
                self._silent = error.code == "timeout" and name != "navigate"
                return reply  # The page can't be asked where it is.
            done = error.dispatched
        else:
            done = "no" if "preview" in call else "yes" if acts else None
        if tab.refused:
            raise self._origins.denial(tab.refused, "yes")
        url = self._check_page(tab, done)
        if url.startswith(ERROR_PAGE) and not reply.failed:
            if name == "navigate":
                raise browsing.not_loaded(by_navigate=True)
            raise BridgeError("load_failed", "the page did not load. Call back or navigate.", "yes" if acts else None)
        if acts and tab.windows.current is not window and not reply.failed:
            has_closed = all(each is not window for each in tab.windows.open)
            return ToolReply("navigated", quote(url) + _CLOSED * has_closed, _READ_IT)
        return reply

    def _check_page(self, tab: Tab, dispatched: Dispatched | None, tries: int = _TRIES) -> str:
        try:
            url = perform(tab.view, browsing.evaluate, "location.href")
        except BridgeError as error:
            if error.code in ("gone", *LOST) and tab.windows.drop_closed(after_failure=True):
                return self._check_page(tab, dispatched)
            if error.code in LOST and tries > 1:
                return self._check_page(tab, dispatched, tries - 1)
            self._silent, self._lost = error.code == "timeout", error.code == "gone"
            error.dispatched = dispatched
            raise
        self._silent = False
        self._origins.check(url, dispatched)
        return url

    def _run(self, tab: Tab, call: dict[str, Any]) -> ToolReply:
        view, name, arguments = tab.view, call["name"], call["arguments"]
        if (kind := KINDS[name]) != "host":
            if name == "upload":
                files = self._offers.chosen(arguments.get("files"))
                call = call if "preview" in call else call | {"files": files}
            return perform(view, calling.act if kind == "action" else calling.read, call)
        if name == "screenshot":
            return reading.screenshot(view, foreign_frames=tab.guarded or not self._origins.listed)
        if name == "page_check":
            return reading.page_check(view, call["maxTokens"], **arguments)
        if name == "switch_window":
            return self._switch_window(tab, **arguments)
        # Each of the others is the view's method of the same name.
        outcome = getattr(view, name)(**arguments)
        if name == "back" and outcome.effect == "none_observed" and tab.windows.current.opener:
            tab.windows.close_current()  # As a phone's back button does on a new window's first page.
        with dispatched("yes"):
            return reply_in(outcome.to_dict()) if outcome else ToolReply("answered")

    def _switch_window(self, tab: Tab, window: int | None = None) -> ToolReply:
        if window is not None:
            tab.windows.switch(window)
        lines = [
            f"window {each.number} {self._address(each.view)}{' current' * (each is tab.windows.current)}"
            for each in tab.windows.open
        ]
        return ToolReply(f"windows {len(lines)}", "\n".join(lines))

    def _address(self, view: View) -> str:
        try:
            url = perform(view, browsing.evaluate, "location.href")
        except BridgeError as error:
            return error.code
        return quote(url) if self._origins.allow(url) else "origin_denied"
