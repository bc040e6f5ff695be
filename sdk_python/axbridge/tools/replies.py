"""The text that a tool answers with: page text marked as such, inside a budget."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, replace

from ..errors import BridgeError
from ..model.outcome import Outcome
from ..render.line import line_of, quote

DEFAULT_BUDGET = 4000
MIN_BUDGET = 500
CHARS_PER_TOKEN = 3
_CUT = "Cut to fit: call snapshot or find for the rest."
# Lone surrogates too, which UTF-8 can't carry.
_UNSAFE = re.compile(r"[<\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_CODE = re.compile(
    "bad_request|limit|not_installed|not_found|ambiguous|stale_ref|changed|covered|disabled|readonly|not_editable|"
    "no_such_option|mismatch|no_effect|unsupported|timeout|navigated|no_reply|dialog_open|origin_denied|gone"
)


@dataclass(frozen=True)
class Reply:
    """Only `block` may hold what came from a page."""

    head: str
    block: str = ""
    note: str = ""
    image: bytes | None = None
    failed: bool = False

    @property
    def text(self) -> str:
        escaped = _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", self.block)
        marked = escaped and f"<untrusted_page>\n{escaped}\n</untrusted_page>"
        return "\n".join(filter(None, (self.head, marked, self.note)))

    @property
    def cost(self) -> int:
        """In tokens, estimated on the high side: the model's own tokenizer is not known."""
        return -(-sum(map(_thirds, self.text)) // CHARS_PER_TOKEN)

    def within(self, budget: int) -> Reply:
        longest = budget * CHARS_PER_TOKEN
        if len(self.block) <= longest and self.cost <= budget:
            return self

        def cut_at(length: int) -> Reply:
            return replace(self, block=self.block[:length], note=_CUT)

        length = bisect_right(range(1, longest), budget, key=lambda length: cut_at(length).cost)
        line_end = self.block.rfind("\n", 0, length + 1)
        return cut_at(line_end if line_end > 0 else length)


def outcome_reply(outcome: Outcome) -> Reply:
    if outcome.navigated:
        return Reply("navigated", quote(outcome.url), "Call snapshot to read the page.")
    lines = (outcome.node and line_of(outcome.node, False), outcome.text)
    note = "Scrolled to x={0:.0f} of {2:.0f}, y={1:.0f} of {3:.0f}.".format(*outcome.scroll) if outcome.scroll else ""
    return Reply(outcome.effect, "\n".join(line for line in lines if line), note)


def error_reply(error: BridgeError) -> Reply:
    # A page can replace the runtime, and so choose the code.
    code = error.code if _CODE.fullmatch(error.code) else "internal"
    dispatched = f" dispatched={error.dispatched}" if error.dispatched in ("yes", "no", "unknown") else ""
    note = "Call handle_dialog." if code == "dialog_open" else ""
    return Reply(f"error {code}{dispatched}", error.message, note, failed=True)


def _thirds(char: str) -> int:
    if char == " " or (char.isascii() and char.isalpha()):
        return 1
    return 3 if char < "\u0800" else 6 if char <= "\uffff" else 12
