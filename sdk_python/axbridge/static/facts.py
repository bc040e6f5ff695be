"""The table of ARIA facts that the runtime reads too."""

from __future__ import annotations

import json
import re
from importlib.resources import files

_TABLE: dict[str, str] = json.loads((files("axbridge") / "data" / "aria.json").read_text("utf-8"))


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def pairs(text: str) -> dict[str, str]:
    """Read "key:value key:value". A key alone is its own value."""
    return {pair.split(":")[0]: pair.split(":")[-1] for pair in text.split()}


ROLES = words(_TABLE["roles"])
ROLE_SYNONYMS = pairs(_TABLE["roleSynonyms"])
TAG_ROLES = pairs(_TABLE["tagRoles"])
INPUT_ROLES = pairs(_TABLE["inputRoles"])
NAMED_INPUT_TYPES = words(_TABLE["namedInputTypes"])
CONTROLS = words(_TABLE["controlRoles"])
LANDMARKS = words(_TABLE["landmarkRoles"])
NOTICES = words(_TABLE["noticeRoles"])
GROUPINGS = words(_TABLE["groupingRoles"])
WRAPPERS = words(_TABLE["wrapperRoles"])
CELLS = words(_TABLE["cellRoles"])
NAMED_BY_CONTENT = words(_TABLE["nameFromContentRoles"])
OPAQUE = words(_TABLE["opaqueRoles"])
CHECKABLE = words(_TABLE["checkableRoles"])
RANGES = words(_TABLE["rangeRoles"])
TEXT_FIELDS = words(_TABLE["textRoles"])
GLOBAL_ATTRIBUTES = frozenset("aria-" + name for name in _TABLE["globalAttributes"].split())
FLAG_STATES = _TABLE["flagStates"].split()
WORD_STATES = pairs(_TABLE["wordStates"])
PAYLOAD = words(_TABLE["payloadTags"])
SECRET_AUTOCOMPLETE = re.compile(_TABLE["secretAutocomplete"], re.IGNORECASE)
SECRET_NAME = re.compile(_TABLE["secretNames"], re.IGNORECASE)
AD_WORDS = re.compile(_TABLE["adWords"], re.IGNORECASE)
BOILERPLATE_ROLES = words(_TABLE["boilerplateRoles"])
BOILERPLATE_WORDS = re.compile(_TABLE["boilerplateWords"], re.IGNORECASE)
HINT_STOP_WORDS = words(_TABLE["hintStopWords"])

FIELDS = words("input select textarea")
PUBLISHING_LINKS = words("doc-backlink doc-biblioref doc-glossref doc-noteref")
