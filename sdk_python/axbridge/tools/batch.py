"""The tool `batch`: steps that run in turn, each only after the one before it was seen to work."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from ..errors import BridgeError
from ..generated.tools import BAD_BATCH_PHRASE, MAX_STEPS, SHORTENED_PHRASE, STEP_TOOLS, STOPPED_PHRASE
from .replies import ToolReply

Step: TypeAlias = tuple[str, dict[str, Any]]


def steps_in(arguments: Mapping[str, Any]) -> list[Step]:
    steps = arguments.get("steps")
    is_list = isinstance(steps, list) and 0 < len(steps) <= MAX_STEPS and len(arguments) == 1
    if not (steps and is_list and all(isinstance(step, dict) and step.get("tool") in STEP_TOOLS for step in steps)):
        raise BridgeError("bad_request", BAD_BATCH_PHRASE)
    return [(step["tool"], {key: value for key, value in step.items() if key != "tool"}) for step in steps]


def run(steps: Sequence[Step], call: Callable[[str, Mapping[str, Any]], ToolReply]) -> list[ToolReply]:
    replies = []
    for name, arguments in steps:
        replies.append(reply := call(name, arguments))
        if reply.failed or reply.surprise or reply.head == "navigated":
            break
    return replies


def joined(steps: Sequence[Step], replies: Sequence[ToolReply], budget: int) -> ToolReply:
    """If they don't all fit, each step but the last keeps only its first line, which is its target's."""
    last, has_stopped = replies[-1], len(replies) < len(steps)
    head = f"{last.head} at step" if last.failed else "batch"
    note = f"{STOPPED_PHRASE * has_stopped} {last.note}".strip()

    def whole(is_short: bool) -> ToolReply:
        lines = []
        for number, ((name, _), reply) in enumerate(zip(steps, replies, strict=False), 1):
            first, _, rest = reply.page.partition("\n")
            lines.append(f"-- {number}. {name}: {reply.head}{reply.surprise and ', but ' + reply.surprise} --")
            lines += [first, SHORTENED_PHRASE if rest and is_short and number < len(replies) else rest]
        page = "\n".join(filter(None, lines))
        return ToolReply(f"{head} {len(replies)} of {len(steps)}", page, note, failed=last.failed)

    return whole(whole(False).cost > budget)
