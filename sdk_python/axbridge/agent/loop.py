"""The agent's loop: look, ask the model, act, and believe a success only if the page shows it."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from ..errors import BridgeError, excerpt
from ..generated.tools import ACTING_TOOLS, BUDGETS, MAX_STEPS, STEP_TOOLS, Profile
from ..tools.definitions import checked_profile
from ..tools.toolbox import Tools
from ..views.view import View
from . import goals, replies
from .endpoint import Endpoint
from .memory import Memory
from .planner import Call, Planner
from .replay import Replay

MAX_TURNS = 24
_NO_CALL = "That answer had no call that could be read. Call a tool, or done."
_CUT_OFF = "That answer was too long, and was cut off. Nothing was done. Give fewer steps, in fewer words."
_NO_EVIDENCE = "Not accepted. As evidence, copy words from the page that show the result, and that are new there."
_NEAR_MISS = 'Nothing was done: the goal says "{}", and {} has another name. If you do mean it, call again.'


@dataclass(frozen=True)
class Result:
    status: Literal["done", "gave_up", "unverified", "out_of_steps"]
    answer: str
    evidence: str = ""
    """With `done`: the page's words that show it."""


class Agent:
    """`tool_options` are those of `Tools`, such as `confirm` and `allowed_origins`."""

    def __init__(
        self,
        view: View,
        endpoint: Endpoint | None = None,
        *,
        profile: Profile = "full",
        tool_calling: bool = True,
        pictures: bool = True,
        max_steps: int = MAX_TURNS,
        on_step: Callable[[str], None] = lambda line: None,
        **tool_options: Any,
    ) -> None:
        # The profile limits what the model is offered. The loop itself has every tool.
        self._tools = Tools(view, **{"max_tokens": BUDGETS[checked_profile(profile)], **tool_options})
        self._planner = endpoint and Planner(endpoint, profile, tool_calling, pictures, view._session.secrets.names)
        self._view, self._max_steps, self._on_step = view, max_steps, on_step
        self._offered = [Path(file) for file in tool_options.get("offered_files", ())]
        self._replay: Replay | None = None

    def run(self, goal: str, url: str | None = None, *, test: str | PathLike[str] | None = None) -> Result:
        """Work towards the goal from `url`, or from the open page. A run that succeeds is saved as `test`."""
        if not isinstance(goal, str) or not goal.strip():
            raise BridgeError("bad_request", f"the goal must be some words, not {excerpt(goal)}")
        if url:
            self._view.navigate(url)
        self._replay = Replay(self._view, url, self._offered) if test else None
        memory = Memory(goal)
        self._look(memory)
        result = self._without_a_model(memory) or self._with_the_model(memory)
        if self._replay and test and result.status == "done":
            self._replay.save(Path(test), goal, result.evidence)
        return result

    def _without_a_model(self, memory: Memory) -> Result | None:
        """A goal that is one tap, on a name that exactly one control has."""
        name = goals.only_tap(memory.goal)
        found = self._tools.run("find", {"name": name}).text if name else ""
        refs = [ref for ref, control in replies.controls(found).items() if control.name == name]
        if len(refs) != 1:
            return None
        memory.learn(found, acted=False)
        self._act(memory, [Call("click", {"ref": refs[0]})])
        if replies.head(memory.last) in ("changed", "navigated"):
            return Result("done", f'Tapped "{name}".', replies.news(memory.last))
        return None

    def _with_the_model(self, memory: Memory) -> Result:
        if not self._planner:
            if memory.has_acted:
                return Result("unverified", "The tap was made, but the page does not show that it worked.")
            return Result("gave_up", "This needs a model.")
        for _ in range(self._max_steps):
            needs_picture = self._planner.takes_pictures and (memory.is_stuck or goals.is_spatial(memory.goal))
            shot = self._tools.run("screenshot") if needs_picture else None
            png, caption = (shot.png, shot.text) if shot and shot.png else (None, "")
            calls, note = self._planner.plan(memory.prompt(), png, caption)
            if note:
                memory.note(f"You wrote: {note}")
            if not calls and self._planner.was_cut_off:
                self._refuse(memory, "an answer cut off at the limit on tokens", _CUT_OFF)
            elif not calls:
                self._refuse(memory, "no call", _NO_CALL)
            elif calls[0].tool != "done":
                self._act(memory, calls)
            elif result := self._judge(memory, calls[0].arguments):
                return result
        return Result("out_of_steps", f"The goal was not reached in {self._max_steps} steps.")

    def _look(self, memory: Memory) -> None:
        looks = {"include_bounds": True, "include_appearance": True} if goals.is_spatial(memory.goal) else {}
        page = self._tools.run("snapshot", looks).text
        if replies.head(page) == "error gone":
            raise BridgeError("gone", "the page was closed, or its browser has ended")
        if replies.has_more(page):  # What the goal needs may be anywhere in the rest.
            page += "\nThe best matches for the goal: " + self._tools.run("ground", {"goal": memory.goal}).text
        memory.see(page)

    def _act(self, memory: Memory, planned: list[Call]) -> None:
        # Several calls go as a batch. It stops at the first surprise, so no submit follows a step that went wrong.
        calls = list(takewhile(lambda call: call.tool in STEP_TOOLS, planned[:MAX_STEPS])) or planned[:1]
        known = replies.controls(memory.in_view)
        for call in calls:
            is_first_tap = call.tool in ("click", "check") and call.ref in known.keys() - memory.warned
            if is_first_tap and (wanted := goals.near_miss(memory.goal, known[call.ref].name)):
                memory.warned.add(call.ref)
                self._refuse(memory, f"{call.tool} {known[call.ref]}", _NEAR_MISS.format(wanted, call.ref))
                return
        statements = self._replay.prepare(calls) if self._replay else []
        if len(calls) > 1:
            reply = self._tools.run("batch", {"steps": [{**call.arguments, "tool": call.tool} for call in calls]}).text
        else:
            reply = self._tools.run(calls[0].tool, calls[0].arguments).text
        if done := replies.steps_done(reply):
            memory.learn(reply, acted=any(call.tool in ACTING_TOOLS for call in calls[:done]))
        if self._replay:
            self._replay.keep(statements[:done])
        memory.last = reply + ("\nYour other calls were not run." if len(calls) < len(planned) else "")
        line = ", ".join(f"{call.tool} {known.get(call.ref, call.ref)}".strip() for call in calls)
        memory.note(
            f"{line}: {replies.head(reply)} {json.dumps([call.arguments for call in calls], ensure_ascii=False)}"
        )
        self._on_step(f"{line}: {replies.head(reply)}")
        self._look(memory)

    def _judge(self, memory: Memory, claim: dict[str, Any]) -> Result | None:
        answer, evidence = str(claim.get("answer", "")), str(claim.get("evidence", ""))
        if claim.get("success") is not True:
            return Result("gave_up", answer)
        if memory.proves(evidence):
            return Result("done", answer, evidence)
        if memory.last == _NO_EVIDENCE:
            return Result("unverified", answer)
        self._refuse(memory, "done", _NO_EVIDENCE)
        return None

    def _refuse(self, memory: Memory, what: str, reason: str) -> None:
        memory.last = reason
        memory.note(f"{what}: refused")
        self._on_step(f"{what}: refused")
        self._look(memory)
