"""Take a screenshot, and paint over the secrets in it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..errors import BridgeError
from ..model.checking import known_part, malformed
from ..model.generated import shapes
from ..model.generated.messages import Bounds, bounds_from_wire
from ..secrets.copies import REDACTED
from ..snapshots.marks import Box, paint_over
from .actor import with_retries
from .arguments import boolean
from .session import Session
from .transport import Operation

_TRIES = 3


@dataclass(frozen=True, repr=False)
class Capture:
    """A screenshot that is not masked yet, with what the page showed just before it and just after."""

    _image: bytes
    _before: dict[str, Any]
    _after: dict[str, Any]
    redacted: Sequence[str]
    """The `redact` selectors that its masks cover."""

    @property
    def width(self) -> float:
        """In CSS pixels."""
        return float(self._after["width"])

    @property
    def marks(self) -> list[Bounds]:
        return [bounds_from_wire(box) for box in self._after.get("marks", ())]

    def masked(self, hide: Callable[[str], str] = str) -> bytes:
        """Paint over the secrets. `hide` finds those that have become known since the picture was taken."""
        before, after = (_secret_boxes(masks, hide) for masks in (self._before, self._after))
        # A box that moved while the picture was taken may be anywhere between its two places.
        moved = [_around(before ^ after)] if before != after else []
        return paint_over(self._image, [*(before & after), *moved], self.width)


def screenshot(session: Session, mask: object) -> Operation[bytes]:
    if not boolean("mask", mask, None):
        return (yield from _image(session))
    return (yield from capture(session, with_texts=bool(session.secrets))).masked()


def capture(session: Session, marks: Sequence[str] = (), *, with_texts: bool) -> Operation[Capture]:
    """`marks` are refs or selectors, whose boxes are wanted too."""
    redacted = list(session.secrets.redacted)
    params = {**session.secrets.params, "redact": redacted, "withTexts": with_texts, "marks": list(marks)}
    for _ in range(_TRIES):
        before = yield from _masks(session, params)
        image = yield from _image(session)
        after = yield from _masks(session, params)
        if all(before[key] == after[key] for key in ("documentId", "width")):
            return Capture(image, before, after, redacted)
    raise BridgeError("navigated", "the page kept navigating or zooming, so its secrets could not be masked")


def _image(session: Session) -> Operation[bytes]:
    image = yield from session.ask(lambda host: host.screenshot(session.timeout))
    if not isinstance(image, bytes):
        raise BridgeError("no_reply", "the host gave no image")
    return image


def _masks(session: Session, params: dict[str, Any]) -> Operation[dict[str, Any]]:
    result = yield from with_retries(session, "masks", params)
    masks = known_part(result, shapes.MASKS, "result")
    if masks["width"] < 1:
        raise malformed("the viewport has no width")
    return {**masks, "documentId": result.get("documentId")}


def _secret_boxes(masks: dict[str, Any], hide: Callable[[str], str]) -> set[Box]:
    """The page doesn't know the host's secrets. It gives its texts, and scrubbing shows which of them hold one."""
    boxes = masks["boxes"] + [box for run in masks["texts"] if REDACTED in hide(run["text"]) for box in run["boxes"]]
    return {(box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]) for box in boxes}


def _around(boxes: set[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
