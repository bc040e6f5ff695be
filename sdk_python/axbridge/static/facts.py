"""The ARIA facts that the runtime has too, in the forms that static extraction uses."""

from __future__ import annotations

from ..generated import aria
from .element import Element


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def pairs(text: str) -> dict[str, str]:
    """Read "key:value key:value". A key alone is its own value."""
    return {pair.split(":")[0]: pair.split(":")[-1] for pair in text.split()}


ROLES = frozenset(aria.ROLES)
ROLE_SYNONYMS = aria.ROLE_SYNONYMS
TAG_ROLES = aria.TAG_ROLES
INPUT_ROLES = aria.INPUT_ROLES
NAMED_INPUT_TYPES = frozenset(aria.NAMED_INPUT_TYPES)
CONTROLS = frozenset(aria.CONTROL_ROLES)
LANDMARKS = frozenset(aria.LANDMARK_ROLES)
NOTICES = frozenset(aria.NOTICE_ROLES)
GROUPINGS = frozenset(aria.GROUPING_ROLES)
WRAPPERS = frozenset(aria.WRAPPER_ROLES)
CELLS = frozenset(aria.CELL_ROLES)
NAMED_BY_CONTENT = frozenset(aria.NAME_FROM_CONTENT_ROLES)
OPAQUE = frozenset(aria.OPAQUE_ROLES)
CHECKABLE = frozenset(aria.CHECKABLE_ROLES)
RANGES = frozenset(aria.RANGE_ROLES)
TEXT_FIELDS = frozenset(aria.TEXT_ROLES)
GLOBAL_ATTRIBUTES = frozenset("aria-" + name for name in aria.GLOBAL_ATTRIBUTES)
FLAG_STATES = aria.FLAG_STATES
WORD_STATES = aria.WORD_STATES
PAYLOAD = frozenset(aria.PAYLOAD_TAGS)
AD_WORDS = aria.AD_WORDS
BOILERPLATE_ROLES = frozenset(aria.BOILERPLATE_ROLES)
BOILERPLATE_WORDS = aria.BOILERPLATE_WORDS
HINT_STOP_WORDS = frozenset(aria.HINT_STOP_WORDS)

FIELDS = words("input select textarea")
PUBLISHING_LINKS = words("doc-backlink doc-biblioref doc-glossref doc-noteref")
_INPUT_TYPES = words(
    "button checkbox color date datetime-local email file hidden image month number password radio range reset search "
    "submit tel time url week"
)


def input_type_of(el: Element) -> str:
    """Empty for any other element than an input."""
    kind = el.get("type").strip().lower()
    return "" if el.tag != "input" else kind if kind in _INPUT_TYPES else "text"
