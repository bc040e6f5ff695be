"""Check options against their tables, and put them in the wire's form."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..errors import BridgeError, excerpt
from .generated.options import LIVE_ONLY, SNAPSHOT_OPTIONS
from .option import Option, suggestion


def to_wire(given: Mapping[str, object], table: Sequence[Option] = SNAPSHOT_OPTIONS) -> dict[str, object]:
    """Validate options, and return those that differ from their defaults, in camelCase."""
    known = {option.name: option for option in table}
    params = {}
    for name, value in given.items():
        if name not in known and name in LIVE_ONLY:
            raise BridgeError("bad_request", f"option {name} needs layout, so it works only on a live page")
        if name not in known:
            raise BridgeError("bad_request", f"unknown option {excerpt(name)}{suggestion(name, known)}")
        checked = known[name].checked(value)
        if checked != known[name].default:
            params[camel_case(name)] = checked
    return params


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)
