# Generated from protocol/ by `make generate`. Do not edit.
"""The options, as keyword arguments for type checkers and as tables for validation and the CLI's flags."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ..option import Option


class _CommonOptions(TypedDict, total=False):
    """What live and static snapshots both take."""

    mode: Literal["full", "compact", "interactive"]
    format: Literal["json", "text"]
    include_attributes: bool
    include_selectors: bool
    include_hidden: bool
    include_urls: bool
    include_text_nodes: bool
    include_select_options: bool
    prune_custom_element_wrappers: bool
    exclude_likely_ads: bool
    exclude_likely_boilerplate: bool
    max_text_length: int
    max_chars: int | None
    max_nodes: int
    root: str | None
    cursor: str | None
    first_ref: int
    redact: str | Sequence[str] | None
    reveal: str | Sequence[str] | None


class SnapshotOptions(_CommonOptions, total=False):
    """Keyword arguments for a snapshot. `None` means that an option is not set."""

    include_bounds: bool
    include_appearance: bool
    include_text_bounds: bool
    viewport_only: bool


class ExtractOptions(_CommonOptions, total=False):
    """Keyword arguments for `extract`. `None` for a limit on children lets the page's shape choose it."""

    prune_collapsed_subtrees: bool
    prune_likely_closed_overlays: bool
    summarize_large_subtrees: bool
    summarize_likely_link_farms: bool
    summarize_repeated_subtrees: bool
    max_children_per_node: int | None
    max_link_farm_children: int | None
    max_repeated_subtree_instances: int


class ObserveOptions(SnapshotOptions, total=False):
    """Keyword arguments for `View.observe`."""

    debounce_ms: int
    max_wait_ms: int


class ObserverScriptOptions(ObserveOptions, total=False):
    """Keyword arguments for `create_observer_script`."""

    global_name: str
    channel: Literal["port", "webkit", "react-native", "flutter"] | None
    channel_name: str | None


SNAPSHOT_OPTIONS = (
    Option("mode", str, "compact", "How much of the page to keep.", choices=("full", "compact", "interactive")),
    Option("format", str, "json", "A JSON tree, or lines of text for a model.", choices=("json", "text")),
    Option("include_bounds", bool, False, "Give each node's box."),
    Option("include_appearance", bool, False, "Give colours, the shapes of an SVG, and icons."),
    Option("include_text_bounds", bool, False, "Give each plain text's box."),
    Option("include_attributes", bool, False, "Give id, href, type, role, alt, title, aria-* and data-*."),
    Option("include_selectors", bool, False, "Give each node's CSS selector and XPath."),
    Option("include_hidden", bool, False, "Keep hidden elements, marked hidden."),
    Option("include_urls", bool, False, "Show link targets in the text format."),
    Option("include_text_nodes", bool, True, "Keep plain text."),
    Option("include_select_options", bool, True, "List the options of each select."),
    Option("prune_custom_element_wrappers", bool, True, "Drop custom elements that only wrap others."),
    Option("exclude_likely_ads", bool, False, "Drop what looks like advertising."),
    Option("exclude_likely_boilerplate", bool, False, "Drop menus, sidebars and footers."),
    Option("viewport_only", bool, False, "Keep only what is on the screen."),
    Option("max_text_length", int, 240, "Shorten longer strings; 0 means no limit.", minimum=0),
    Option("max_chars", int, None, "The most characters of text or JSON.", minimum=1),
    Option("max_nodes", int, 100000, "The most nodes in one reply.", minimum=1),
    Option("root", str, None, "Read only this element: a selector or a ref."),
    Option("cursor", str, None, "Read on from the nextCursor of a reply that a budget cut."),
    Option("first_ref", int, 1, "The lowest number for a new ref.", minimum=1),
    Option("redact", list, None, "A selector for more elements to treat as secret."),
    Option("reveal", list, None, "A selector for fields to show although they look secret."),
)
LIVE_ONLY = ["include_bounds", "include_appearance", "include_text_bounds", "viewport_only"]
STATIC_OPTIONS = (
    *(option for option in SNAPSHOT_OPTIONS if option.name not in LIVE_ONLY),
    Option("prune_collapsed_subtrees", bool, True, "Leave out regions that a collapsed control governs."),
    Option("prune_likely_closed_overlays", bool, True, "Leave out what looks like a closed modal, drawer or menu."),
    Option("summarize_large_subtrees", bool, True, "Shorten very long runs of items or rows."),
    Option("summarize_likely_link_farms", bool, True, "Shorten long runs of bare links."),
    Option("summarize_repeated_subtrees", bool, True, "Shorten runs of subtrees that say the same."),
    Option(
        "max_children_per_node", int, None, "The most items or rows in a run: 80, or by the page's shape.", minimum=1
    ),
    Option("max_link_farm_children", int, None, "The most bare links in a run: 24, or by the page's shape.", minimum=1),
    Option("max_repeated_subtree_instances", int, 3, "The most copies of one subtree in a run.", minimum=1),
)
OBSERVE_OPTIONS = (
    *SNAPSHOT_OPTIONS,
    Option("debounce_ms", int, 50, "An observer reports once the page has been quiet this long.", minimum=0),
    Option("max_wait_ms", int, 500, "An observer reports after this long even on a busy page.", minimum=0),
)
OBSERVER_SCRIPT_OPTIONS = (
    *OBSERVE_OPTIONS,
    Option("global_name", str, "__AX_LITE_OBSERVER__", "The observer's name on window."),
    Option(
        "channel",
        str,
        None,
        "Where the observer pushes its changes.",
        choices=("port", "webkit", "react-native", "flutter"),
    ),
    Option("channel_name", str, None, "The name of the port's message, the handler or the channel."),
)
SETTLE_OPTIONS = (
    Option("quiet_ms", int, 200, "If given, no outcome comes before this much quiet.", minimum=0),
    Option("limit_ms", int, 2000, "The longest wait for a page to settle.", minimum=0),
)
QUIET_MS = 200
LIMIT_MS = 2000
