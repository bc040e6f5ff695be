"""Hide the password and the secret parameters of an address. A port of the runtime's secrets/scrub.ts."""

from __future__ import annotations

import re
from functools import lru_cache

from ..generated.secrets import CREDENTIALS, FLAG_VALUE, PARAMETER, PARAMETER_WORDS
from .copies import REDACTED
from .words import has, names_secret, words_of

_LONG_VALUE = 16


def hide_parameters(text: str) -> str:
    if "@" in text:
        text = CREDENTIALS.sub(rf"\1{REDACTED}@", text)
    return PARAMETER.sub(_hidden, text) if "=" in text else text


def _hidden(match: re.Match[str]) -> str:
    is_secret = not FLAG_VALUE.search(match[2]) and _is_secret(match[1], len(match[2]) >= _LONG_VALUE)
    return match[1] + REDACTED if is_secret else match[0]


@lru_cache(maxsize=1024)
def _is_secret(name: str, has_long_value: bool) -> bool:
    words = words_of(re.sub("%..", " ", name))
    return names_secret(words, is_identifier=True) or (has_long_value and has(words, PARAMETER_WORDS))
