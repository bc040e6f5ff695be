"""Take a screenshot, and paint over the secrets in it."""

from __future__ import annotations

from ..errors import BridgeError
from ..model.checking import known_part, malformed
from ..model.generated import shapes
from ..secrets.copies import REDACTED
from ..snapshots.marks import Box, paint_over
from .actor import with_retries
from .arguments import boolean
from .session import Session
from .transport import Operation

_TRIES = 3


def screenshot(session: Session, mask: object) -> Operation[bytes]:
    if not boolean("mask", mask, None):
        return (yield from _capture(session))
    for _ in range(_TRIES):
        document_id, width, before = yield from _masks(session)
        image = yield from _capture(session)
        document_after, width_after, after = yield from _masks(session)
        if (document_id, width) == (document_after, width_after):
            # What moved meanwhile was somewhere between its two places.
            moved = [_around(before ^ after)] if before != after else []
            return paint_over(image, [*(before & after), *moved], width)
    raise BridgeError("navigated", "the page kept navigating or zooming, so its secrets could not be masked")


def _capture(session: Session) -> Operation[bytes]:
    image = yield from session.ask(lambda host: host.screenshot(session.timeout))
    if not isinstance(image, bytes):
        raise BridgeError("no_reply", "the host gave no image")
    return image


def _masks(session: Session) -> Operation[tuple[object, float, set[Box]]]:
    """The page doesn't know the host's secrets. It gives its texts, and scrubbing shows which of them hold one."""
    secrets = session.secrets
    params = {**secrets.params, "redact": list(secrets.redacted), "withTexts": bool(secrets)}
    result = known_part((yield from with_retries(session, "masks", params)), shapes.MASKS, "result")
    if result["width"] < 1:
        raise malformed("the viewport has no width")
    boxes = result["boxes"] + [box for run in result["texts"] if REDACTED in run["text"] for box in run["boxes"]]
    corners = {(box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]) for box in boxes}
    return result.get("documentId"), result["width"], corners


def _around(boxes: set[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
