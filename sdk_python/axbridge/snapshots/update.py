"""One message of an observer."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..model.checking import known_part, malformed
from ..model.generated import shapes
from ..model.generated.messages import Change, change_from_wire
from .reply import decode_result
from .snapshot import Snapshot


@dataclass(frozen=True)
class Update:
    """With `reset`, changes were lost or the page navigated: go on from a fresh snapshot.

    An observer gives `snapshot`, the page after this update. `parse_update` has none to give, and has `url` only
    where it changed. `changed_at` is in milliseconds since 1970.
    """

    seq: int
    changes: tuple[Change, ...] = ()
    text: str = ""
    url: str | None = None
    mutation_count: int = 0
    changed_at: float | None = None
    reset: bool = False
    snapshot: Snapshot | None = field(default=None, compare=False)


def parse_update(raw: str | bytes | None) -> Update:
    """Decode a message that an observer pushed."""
    return update_from(decode_result(raw))


def update_from(value: object) -> Update:
    message = known_part(value, shapes.MESSAGE, "a message")
    if not message.keys() & {"changes", "text", "overflow", "url"}:
        raise malformed("it has no changes, so it is not an observer's message")
    return Update(
        seq=message["seq"],
        changes=tuple(change_from_wire(item, message.get("documentId")) for item in message.get("changes", ())),
        text=message.get("text", ""),
        url=message.get("url"),
        mutation_count=message.get("mutationCount", 0),
        changed_at=message.get("changedAt"),
        reset=message.get("overflow", False),
    )
