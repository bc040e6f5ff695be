"""The text that a tool answers with: page text marked as such, inside a budget."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..errors import BridgeError
from ..generated.errors import ERROR_CODES
from ..generated.tools import CUT_PHRASE, HEADS, NOTES, TOKEN_PATTERN
from ..model.checking import known_part, malformed
from ..model.generated import shapes

_LONGEST_TOKEN = 8
_TOKEN = re.compile(TOKEN_PATTERN)
# Lone surrogates too, which UTF-8 can't carry.
_UNSAFE = re.compile(r"[<\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_HEAD, _NOTE = re.compile("|".join(HEADS)), re.compile("|".join(["", *NOTES]))


@dataclass(frozen=True)
class ToolReply:
    """Only `page` may hold what came from a page."""

    head: str
    page: str = ""
    note: str = ""
    image: bytes | None = None
    failed: bool = False
    surprise: str = ""
    """Why a batch must not go on."""

    @property
    def text(self) -> str:
        escaped = _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", self.page)
        marked = escaped and f"<untrusted_page>\n{escaped}\n</untrusted_page>"
        return "\n".join(filter(None, (self.head, marked, self.note)))

    @property
    def cost(self) -> int:
        """In tokens, estimated: the model's own tokenizer is not known."""
        text = self.text
        return len(_TOKEN.findall(text)) + -(-sum(map(_thirds, text)) // 3)

    def within(self, budget: int) -> ToolReply:
        longest = budget * _LONGEST_TOKEN
        if len(self.page) <= longest and self.cost <= budget:
            return self

        def cut_at(length: int) -> ToolReply:
            return replace(self, page=self.page[:length], note=CUT_PHRASE)

        length = bisect_right(range(1, longest), budget, key=lambda length: cut_at(length).cost)
        line_end = self.page.rfind("\n", 0, length + 1)
        return cut_at(line_end if line_end > 0 else length)


def reply_in(result: Mapping[str, object]) -> ToolReply:
    """A page can forge the runtime's reply, so only known words may stand outside its block."""
    wire = known_part(result.get("reply"), shapes.TOOL_REPLY, "the tool's reply")
    head, note = wire["head"], wire.get("note", "")
    if not (_HEAD.fullmatch(head) and _NOTE.fullmatch(note)):
        raise malformed("the tool's reply has an unknown head or note")
    return ToolReply(
        head, wire.get("page", ""), note, failed=wire.get("failed", False), surprise=wire.get("surprise", "")
    )


def error_reply(error: BridgeError) -> ToolReply:
    # A page can replace the runtime, and so choose the code.
    code = error.code if error.code in ERROR_CODES else "internal"
    dispatched = f" dispatched={error.dispatched}" if error.dispatched in ("yes", "no", "unknown") else ""
    note = "Call handle_dialog." if code == "dialog_open" else ""
    return ToolReply(f"error {code}{dispatched}", error.message, note, failed=True)


def _thirds(char: str) -> int:
    """What a character beyond ASCII costs, in thirds of a token."""
    return 0 if char < "\x80" else 3 if char < "\u0800" else 5 if char <= "\uffff" else 10
