"""Turn the phrases of secrets.yaml into regular expressions over a text's words, each between single spaces."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping

# Arabic, Thai, Chinese, Japanese and Korean.
_UNSPACED = re.compile("[\u0600-\u06ff\u0e00-\u0e7f\u3040-\ud7ff]")
_ENDS = {"*": "[^ ]*", "$": "(?=[ 0-9]*$)", "": "(?= )", "anywhere": ""}


def pattern_of(lists: Mapping[str, str]) -> str:
    """Phrases that begin and end alike share a group, which keeps the bundles small."""
    groups: dict[tuple[str, str], list[str]] = {}
    for phrase in re.split(r",\s*", ", ".join(lists.values())):
        is_unspaced = bool(_UNSPACED.search(phrase))
        start = "" if is_unspaced or phrase[0] == "*" else " "
        end = "anywhere" if is_unspaced else phrase[-1] if phrase[-1] in _ENDS else ""
        body = _folded(phrase.strip("*$")).replace(" ", " ?").replace("*", _ENDS["*"])
        groups.setdefault((start, _ENDS[end]), []).append(body)
    return "|".join(f"{start}(?:{'|'.join(bodies)}){end}" for (start, end), bodies in groups.items())


def _folded(phrase: str) -> str:
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", phrase))).lower()
