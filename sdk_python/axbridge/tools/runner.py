"""Run a model's call: a batch step by step, each action past the owner's hook, and a new page's first screen."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from ..errors import BridgeError, excerpt
from ..generated.tools import (
    ACCEPT_PHRASE,
    DECLINED_PHRASE,
    DRY_RUN_PHRASE,
    FIRST_SCREEN_BUDGET,
    KINDS,
    LEAST_SCREEN_BUDGET,
    TOOL_NAMES,
)
from ..model.option import suggestion
from . import batch
from .offers import Offers
from .options import Proposal, ToolOptions
from .origins import Origins
from .replies import ToolReply, error_reply
from .single import SingleCalls
from .tab import Tab

_GONE_SINCE = "The page has gone since. Call navigate to open it again."


class ToolRunner:
    """Opens the page at the first call, and again after it has gone. Use it from one thread."""

    def __init__(
        self,
        open_tab: Callable[[], AbstractContextManager[Tab]],
        origins: Origins,
        budget: int,
        offers: Offers | None = None,
        options: ToolOptions | None = None,
    ) -> None:
        self._single = SingleCalls(open_tab, origins, offers or Offers())
        self._budget = budget
        self._options = options or ToolOptions()

    def call(self, name: str, arguments: Mapping[str, Any]) -> ToolReply:
        known = TOOL_NAMES[self._options.profile]
        try:
            if name not in known:
                raise BridgeError("bad_request", f"there is no tool {excerpt(name)}{suggestion(str(name), known)}")
            steps = batch.steps_in(arguments) if name == "batch" else []
        except BridgeError as error:
            return error_reply(error).within(self._budget)
        if steps:
            replies = batch.run(steps, self._step)
            reply, last = batch.joined(steps, replies, self._budget), replies[-1]
        else:
            reply = last = self._step(name, arguments)
        if last.head == "navigated" and self._options.first_screen:
            reply = self._with_first_screen(reply)
        return reply.within(self._budget)

    def tend(self) -> None:
        self._single.tend()

    def close(self) -> None:
        self._single.close()

    def _step(self, name: str, arguments: Mapping[str, Any]) -> ToolReply:
        options, acts = self._options, KINDS[name] == "action"
        if options.dry_run and (acts or name == "wait_for"):
            # What a model waits for would have come from an action.
            reply = self._preview(name, arguments) if acts else ToolReply("dry_run")
            return reply if reply.failed else replace(reply, note=DRY_RUN_PHRASE)
        if options.confirm is None or not (acts or name in ("navigate", "back", "handle_dialog")):
            return self._single.call(name, arguments, self._budget)
        preview = self._preview(name, arguments) if acts else self._browser_preview(name, arguments)
        if preview.failed:
            return preview
        summary, _, url = preview.page.partition("\n")
        proposal = Proposal(name, dict(arguments), summary, url, preview.head.partition(" ")[2] or None)
        is_asked = options.rule(proposal)
        if is_asked and options.confirm(proposal) is not True:
            return ToolReply("error declined dispatched=no", summary, DECLINED_PHRASE, failed=True)
        return self._single.call(name, arguments, self._budget, {"previewed": True} if is_asked and acts else {})

    def _preview(self, name: str, arguments: Mapping[str, Any]) -> ToolReply:
        """The page is not sent a text until the action is allowed."""
        blank = {"text": "", "secret": None} if name == "fill" else {}
        return self._single.call(name, {**arguments, **blank}, self._budget, {"preview": True})

    def _browser_preview(self, name: str, arguments: Mapping[str, Any]) -> ToolReply:
        if name == "handle_dialog" and arguments.get("accept") is True:
            # A dialog's words come as the error of any read.
            words = re.findall('".*"', self._single.call("logs", {}, self._budget).page)
            return ToolReply("dry_run confirm", " ".join([ACCEPT_PHRASE, *words[:1]]))
        url = arguments.get("url")
        return ToolReply("dry_run", f"{name}\n{url if isinstance(url, str) else ''}")

    def _with_first_screen(self, reply: ToolReply) -> ToolReply:
        room = min(self._budget - reply.cost, FIRST_SCREEN_BUDGET)
        if room < LEAST_SCREEN_BUDGET:
            return reply
        screen = self._single.call("snapshot", {}, room)
        if screen.failed:
            # The next call would open a blank page, with no word of why.
            return replace(reply, note=_GONE_SINCE) if screen.head == "error gone" else reply
        return replace(reply, page=f"{reply.page}\n{screen.page}".lstrip("\n"), note=screen.note)
