"""Draw on a screenshot: a snapshot's refs, or masks."""

from __future__ import annotations

import io
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from ..errors import BridgeError, missing_extra
from .snapshot import Snapshot

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom."""
_MASK_COLOUR = "#000000"
_COLOURS = ("#c2185b", "#1565c0", "#2e7d32", "#6a1b9a", "#bf360c", "#00695c")
_LABEL_SIZE = 11


def draw_refs(screenshot: bytes, snapshot: Snapshot, *, max_width: int | None = None) -> bytes:
    """A PNG with a box and a ref on each control in view.

    The screenshot shows the viewport at any pixel ratio. The snapshot was taken with `include_bounds=True`.
    """
    controls = [node for node in snapshot.nodes() if node.ref and node.interactive]
    if not (snapshot.viewport and snapshot.viewport.width > 0) or (controls and not any(n.bounds for n in controls)):
        raise BridgeError("bad_request", "drawing refs needs a live snapshot taken with include_bounds=True")
    image = opened(screenshot)
    from PIL import ImageDraw, ImageFont

    if max_width:
        image.thumbnail((max_width, image.height))
    scale = image.width / snapshot.viewport.width
    weight = min(max(scale, 1), 4)
    font, draw = ImageFont.load_default(_LABEL_SIZE * weight), ImageDraw.Draw(image)
    labels = []
    for index, node in enumerate(controls):
        if node.bounds is None or node.state.get("offscreen"):
            continue
        x, y, width, height = (value * scale for value in node.bounds)
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + width, image.width - 1), min(y + height, image.height - 1)
        if left < right and top < bottom:
            colour = _COLOURS[index % len(_COLOURS)]
            draw.rectangle((left, top, right, bottom), outline=colour, width=round(1.4 * weight))
            labels.append((str(node.ref), left, top, colour))
    # After all boxes, so that no box strikes a label through.
    for ref, left, top, colour in labels:
        width, height = draw.textlength(ref, font) + 4 * weight, (_LABEL_SIZE + 2) * weight
        left, top = min(left, image.width - width), max(top - height, 0)
        draw.rectangle((left, top, left + width, top + height), fill=colour)
        draw.text((left + 2 * weight, top), ref, fill="white", font=font)
    return _as_png(image)


def paint_over(screenshot: bytes, boxes: Sequence[Box], width: float) -> bytes:
    """The boxes are in CSS pixels, of which the picture is `width` wide."""
    if not boxes:
        return screenshot
    image = opened(screenshot)
    scale = image.width / width
    for box in boxes:
        left, top, right, bottom = (round(min(max(edge * scale, 0), max(image.size))) for edge in box)
        if left < right and top < bottom:
            image.paste(_MASK_COLOUR, (left, top, right, bottom))
    return _as_png(image)


def opened(screenshot: bytes) -> Picture:
    try:
        from PIL import Image
    except ImportError:
        raise missing_extra("images") from None
    try:
        return Image.open(io.BytesIO(screenshot), formats=["PNG"]).convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise BridgeError("bad_request", "the screenshot is not a readable PNG") from None


def _as_png(image: Picture) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
