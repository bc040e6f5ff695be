"""Parse the JSON that people write by hand, which may have comments and trailing commas."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

import rapidjson

from ..errors import excerpt


def parse_settings(text: str) -> Any:
    """A ValueError says what is wrong."""
    if not text.strip():
        raise ValueError("it is empty")
    try:
        # JSON5 would do too, but it reads the path "C:\Users\kim" as "C:Userskim" where JSON refuses it.
        return _Decoder(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except rapidjson.JSONDecodeError as error:
        cause = re.sub(r"^Parse error at offset (\d+)", lambda found: _place(text, int(found[1])), str(error))
        raise ValueError(f"it is not JSON: {cause}") from None


def without_repeats(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise ValueError(f"{excerpt(key)} is given twice, with different values")
        found[key] = value
    return found


class _Decoder(rapidjson.Decoder):
    def start_object(self) -> list[tuple[str, Any]]:
        return []

    def end_object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        return without_repeats(pairs)


def _place(text: str, offset: int) -> str:
    lines = text.encode()[:offset].decode(errors="ignore").split("\n")
    return f"line {len(lines)}, column {len(lines[-1]) + 1}"
