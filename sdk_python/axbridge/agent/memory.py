"""What a run has seen and done. Each turn's prompt is made from it afresh, so it grows by a line a step."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..tools.replies import ToolReply
from . import goals, replies

_STUCK_AFTER = 2
_NOTE_LENGTH = 400


@dataclass
class Memory:
    goal: str
    page: str = ""
    last: str = ""
    """What came of the last step."""
    has_acted: bool = False
    warned: set[str] = field(default_factory=set)
    """The refs that were refused once as near misses."""
    _notes: list[str] = field(default_factory=list)
    _before: str = ""  # All that was read before the first action.
    _since: str = ""  # The last action's reply, and all that was read after it.
    _idle_turns: int = 0

    @property
    def is_stuck(self) -> bool:
        return self._idle_turns >= _STUCK_AFTER

    @property
    def in_view(self) -> str:
        return f"{self._since}\n{self.page}"

    def see(self, page: str) -> None:
        self._idle_turns = self._idle_turns + 1 if page == self.page else 0
        self.page = page
        if not self.has_acted:
            self._before += self.in_view

    def learn(self, reply: str, *, acted: bool) -> None:
        self.has_acted |= acted
        self._since = reply if acted else f"{self._since}\n{reply}"

    def note(self, line: str) -> None:
        self._notes.append(line[:_NOTE_LENGTH])

    def proves(self, evidence: str) -> bool:
        """What the page said from the start can answer a question, but it can't show that anything was done."""
        is_telling = goals.is_question(self.goal) or not replies.says(self._before, evidence)
        return is_telling and replies.says(self.in_view, evidence)

    def prompt(self, *more: str) -> str:
        parts = [
            ToolReply("Your steps so far:", "\n".join(self._notes)).text if self._notes else "",
            f"Your last step: {self.last}" if self.last else "",
            f"The page now: {self.page}",
            "Your last turns changed nothing. Try another way." if self.is_stuck else "",
            *more,
            f"Goal: {self.goal}",
        ]
        return "\n\n".join(filter(None, parts))
