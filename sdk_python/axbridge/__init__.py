"""A compact semantic tree of the page in a mobile WebView."""

from .changes import Change, apply_changes
from .errors import BridgeError
from .hosts.async_view import AsyncView
from .hosts.attach import attach, attach_async
from .hosts.observer import AsyncObserver, Observer
from .hosts.view import View
from .node import Node
from .options import SnapshotOptions
from .outcome import Outcome
from .reply import parse_reply
from .scripts import create_call_script, create_extractor_script, create_observer_script, create_runtime_script
from .snapshot import Snapshot
from .update import Update, parse_update

__all__ = [
    "AsyncObserver",
    "AsyncView",
    "BridgeError",
    "Change",
    "Node",
    "Observer",
    "Outcome",
    "Snapshot",
    "SnapshotOptions",
    "Update",
    "View",
    "apply_changes",
    "attach",
    "attach_async",
    "create_call_script",
    "create_extractor_script",
    "create_observer_script",
    "create_runtime_script",
    "parse_reply",
    "parse_update",
]
