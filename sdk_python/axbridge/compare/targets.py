"""What to compare: URLs, files, and lists of them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..basics.urls import without_credentials
from ..browser.target import Target
from ..errors import BridgeError, excerpt
from ..loading.settings import parse_settings
from ..loading.text import read_unicode
from ..model.option import suggestion
from .sheets import line_items, sheet_items

LIST_VERSION = 1
MAX_BYTES = 4 * 2**20
_KEYS = ("target", "category", "language", "gate", "floor")
_LISTS = (".json", ".csv", ".tsv", ".txt")
_OTHER_LISTS = (".yaml", ".yml", ".toml", ".xlsx", ".jsonl")


@dataclass(frozen=True)
class Entry:
    name: str
    target: Target
    floor: float
    gate: bool = True
    category: str = ""
    language: str = ""


def read_targets(arguments: Sequence[str], floor: float) -> list[Entry]:
    entries = []
    for argument in arguments:
        target = _target(argument)
        if target.file and target.file.suffix.lower() in _LISTS:
            entries += read_list(target.file, floor)
        elif target.file and target.file.suffix.lower() in _OTHER_LISTS:
            raise BridgeError(
                "bad_request", f"{argument} is not a page; a list of targets is a .json, .csv or .txt file"
            )
        else:
            entries.append(Entry(without_credentials(argument), target, floor))
    return entries


def read_list(path: Path, floor: float) -> list[Entry]:
    """`floor` is for the targets that have none of their own. Files are found from the list's folder."""
    text = read_unicode(path, MAX_BYTES)
    try:
        items = _items(text, path.suffix.lower())
    except ValueError as error:
        raise BridgeError("bad_request", f"{path} is not a list of targets: {error}") from None
    entries = []
    for number, item in enumerate(items, 1):
        try:
            entries.append(_entry(item, path.parent, floor))
        except ValueError as error:
            raise BridgeError("bad_request", f"{path}, target {number}: {getattr(error, 'message', error)}") from None
    return entries


def _items(text: str, suffix: str) -> list[Any]:
    if suffix == ".txt":
        if text.lstrip().startswith("<"):
            raise ValueError("it holds markup; name a page .html")
        items = line_items(text)
    else:
        items = sheet_items(text, _KEYS) if suffix in (".csv", ".tsv") else _json_items(parse_settings(text))
    if not items:
        raise ValueError("it must have one or more")
    return items


def _json_items(document: object) -> list[Any]:
    if isinstance(document, list):
        return document
    if not isinstance(document, dict) or "v" not in document:
        raise ValueError(f'it must be an array, or have the form {{"v": {LIST_VERSION}, "targets": [...]}}')
    if isinstance(document["v"], bool) or document["v"] != LIST_VERSION:
        raise ValueError(f"its version is {excerpt(document['v'])}, and this axbridge reads {LIST_VERSION}")
    _refuse_unknown(document, ("v", "targets"))
    items = document.get("targets")
    if not isinstance(items, list) or not items:
        raise ValueError('"targets" must be a list of one or more')
    return items


def _entry(item: object, folder: Path, floor: float) -> Entry:
    if not isinstance(item, (str, dict)):
        raise ValueError(f"give a URL, a file or an object, not {excerpt(item)}")
    given = {"target": item} if isinstance(item, str) else item
    if "url" in given and "target" not in given:
        given = {"target" if key == "url" else key: value for key, value in given.items()}
    _refuse_unknown(given, _KEYS)
    values: dict[str, Any] = {"target": "", "category": "", "language": "", "gate": True, "floor": floor}
    values |= {key: value for key, value in given.items() if value is not None}
    for key in ("target", "category", "language"):
        if not isinstance(values[key], str) or re.search(r"[\x00-\x1f\ud800-\udfff]", values[key].strip()):
            raise ValueError(f'"{key}" must be one line of text, not {excerpt(values[key])}')
        values[key] = values[key].strip()
    if not isinstance(values["gate"], bool):
        raise ValueError(f'"gate" must be true or false, not {excerpt(values["gate"])}')
    if type(values["floor"]) not in (int, float) or not 0 <= values["floor"] <= 1:
        raise ValueError(f'"floor" must be a number from 0 to 1, not {excerpt(values["floor"])}')
    if not (location := values.pop("target")):
        raise ValueError('"target" is missing')
    is_url = re.match(r"\w[\w+.-]+://", location)
    return Entry(without_credentials(location), _target(location if is_url else str(folder / location)), **values)


def _target(location: str) -> Target:
    try:
        return Target.parse(location)
    except OSError as error:
        raise BridgeError("bad_request", f"can't use {excerpt(location)}: {error.strerror}") from None


def _refuse_unknown(values: dict[str, Any], known: Sequence[str]) -> None:
    for key in values:
        if key not in known:
            raise ValueError(f"unknown key {excerpt(key)}{suggestion(key, list(known))}")
