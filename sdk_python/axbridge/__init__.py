"""A compact semantic tree of the page in a mobile WebView."""

from .errors import BridgeError
from .hosts.attach import attach, attach_async
from .hosts.view import AsyncView, View
from .node import Node
from .options import SnapshotOptions
from .reply import parse_reply
from .scripts import create_call_script, create_extractor_script, create_runtime_script
from .snapshot import Snapshot

__all__ = [
    "AsyncView",
    "BridgeError",
    "Node",
    "Snapshot",
    "SnapshotOptions",
    "View",
    "attach",
    "attach_async",
    "create_call_script",
    "create_extractor_script",
    "create_runtime_script",
    "parse_reply",
]
