"""Snapshots of HTML with no browser. The rules mirror bridges/js/src; parity tests hold the two together."""

from __future__ import annotations

from typing_extensions import Unpack

from ..model.generated.options import ExtractOptions
from ..snapshots.snapshot import Snapshot


def extract(html: str | bytes, url: str | None = None, **options: Unpack[ExtractOptions]) -> Snapshot:
    """A snapshot of a page as it is before any script runs. `url` is the page's own, for its links."""
    from .extraction import extract_snapshot  # The parsers load only when they are needed.

    return extract_snapshot(html, url, options)
