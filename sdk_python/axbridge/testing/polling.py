"""Read a page again and again, for an assertion that waits."""

from __future__ import annotations

import time
from collections.abc import Iterator

from ..basics.timeouts import checked_timeout
from ..errors import BridgeError
from ..model.generated.options import SnapshotOptions
from ..session.actor import LOST
from ..snapshots.snapshot import Snapshot
from ..views.view import View

_PAUSE = 0.1


def snapshots(source: View | Snapshot, timeout: float, options: SnapshotOptions) -> Iterator[Snapshot]:
    """At least one snapshot, and from a view more until the time is up."""
    deadline = time.monotonic() + checked_timeout(timeout, zero=True)
    if isinstance(source, Snapshot):
        if options:
            raise BridgeError("bad_request", f"{', '.join(options)} can't apply to a snapshot that is already taken")
        yield _whole(source)
        return
    if not isinstance(source, View):
        raise BridgeError("bad_request", f"give a View from attach(), or a Snapshot, not a {type(source).__name__}")
    uncut: SnapshotOptions = {"max_chars": None, "max_text_length": 0, **options}
    while True:
        last = time.monotonic() >= deadline
        try:
            snapshot = source.snapshot(**uncut)
        except BridgeError as error:
            # A root that is not found may be yet to appear.
            if last or error.code not in (*LOST, "not_found"):
                raise
        else:
            yield _whole(snapshot)
        if last:
            return
        time.sleep(_PAUSE)


def _whole(snapshot: Snapshot) -> Snapshot:
    if snapshot.cut.nodes:
        raise BridgeError("limit", f"a budget cut {snapshot.cut.nodes} nodes, and an assertion needs them all")
    return snapshot
