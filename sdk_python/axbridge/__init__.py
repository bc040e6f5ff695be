"""A compact semantic tree of the page in a mobile WebView."""

from .changes import Change, apply_changes
from .check import check_page
from .check.report import PageCheck
from .errors import BridgeError
from .grounding.listing import Grounding
from .hosts.async_view import AsyncView
from .hosts.attach import attach, attach_async
from .hosts.observer import AsyncObserver, Observer
from .hosts.view import View
from .node import Node
from .options import ExtractOptions, SnapshotOptions
from .outcome import Outcome
from .reply import parse_reply
from .scripts import create_call_script, create_extractor_script, create_observer_script, create_runtime_script
from .snapshot import Snapshot
from .static import extract
from .tools.definitions import tool_definitions
from .update import Update, parse_update

__all__ = [
    "AsyncObserver",
    "AsyncView",
    "BridgeError",
    "Change",
    "ExtractOptions",
    "Grounding",
    "Node",
    "Observer",
    "Outcome",
    "PageCheck",
    "Snapshot",
    "SnapshotOptions",
    "Update",
    "View",
    "apply_changes",
    "attach",
    "attach_async",
    "check_page",
    "create_call_script",
    "create_extractor_script",
    "create_observer_script",
    "create_runtime_script",
    "extract",
    "parse_reply",
    "parse_update",
    "tool_definitions",
]
