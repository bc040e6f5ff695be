"""A compact semantic tree of the page in a mobile WebView."""

from .check import check_page
from .check.report import PageCheck
from .errors import BridgeError
from .grounding.listing import Grounding
from .model.content import PageContent
from .model.generated.messages import Change, Node, Outcome
from .model.generated.options import ExtractOptions, SnapshotOptions
from .model.patch import apply_changes
from .model.upload_file import UploadFile
from .scripts.create import (
    create_call_script,
    create_early_script,
    create_extractor_script,
    create_hooks_script,
    create_observer_script,
    create_runtime_script,
)
from .secrets.secret import Secret
from .snapshots.reply import parse_reply
from .snapshots.snapshot import Snapshot
from .snapshots.update import Update, parse_update
from .static import extract
from .tools.definitions import step_schema, tool_definitions
from .tools.options import Proposal
from .tools.toolbox import ToolResult, Tools
from .views.async_view import AsyncView
from .views.attach import attach, attach_async
from .views.locator import AsyncLocator, Locator
from .views.observer import AsyncObserver, Observer
from .views.view import View

__all__ = [
    "AsyncLocator",
    "AsyncObserver",
    "AsyncView",
    "BridgeError",
    "Change",
    "ExtractOptions",
    "Grounding",
    "Locator",
    "Node",
    "Observer",
    "Outcome",
    "PageCheck",
    "PageContent",
    "Proposal",
    "Secret",
    "Snapshot",
    "SnapshotOptions",
    "ToolResult",
    "Tools",
    "Update",
    "UploadFile",
    "View",
    "apply_changes",
    "attach",
    "attach_async",
    "check_page",
    "create_call_script",
    "create_early_script",
    "create_extractor_script",
    "create_hooks_script",
    "create_observer_script",
    "create_runtime_script",
    "extract",
    "parse_reply",
    "parse_update",
    "step_schema",
    "tool_definitions",
]
