"""Make sure that a driver's screenshot is of the viewport, so that page coordinates apply to it."""

from __future__ import annotations

import io
import math
import struct
from collections.abc import Sequence

from ..errors import BridgeError, missing_extra

_SIZE_OFFSET = 16  # In a PNG's header.
_TOLERANCE = 0.01


def cropped(png: bytes, left: int, top: int, width: int, height: int) -> bytes:
    """What lies off the screen comes out blank, so that the rest keeps its place."""
    try:
        from PIL import Image
    except ImportError:
        raise missing_extra("images") from None

    part = io.BytesIO()
    Image.open(io.BytesIO(png)).crop((left, top, left + width, top + height)).save(part, "PNG")
    return part.getvalue()


def check_shape(png: bytes, sizes: Sequence[Sequence[float]]) -> None:
    """Refuse a picture that has the proportions of none of these sizes."""
    width, height = struct.unpack_from(">II", png, _SIZE_OFFSET)
    if not any(math.isclose(width * tall, height * wide, rel_tol=_TOLERANCE) for wide, tall in sizes):
        raise BridgeError(
            "unsupported",
            f"the driver's screenshot, {width} by {height}, is not of the page's viewport, "
            f"{sizes[0][0]:g} by {sizes[0][1]:g}. Update the driver, or use its own screenshot for the whole screen",
        )
