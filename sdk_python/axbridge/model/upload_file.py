"""A file to upload that is held in memory."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class UploadFile:
    """`name` has no folder in it. Without a `type`, such as `image/png`, the name decides."""

    name: str
    data: bytes = field(repr=False)
    type: str | None = None
