"""Read a capabilities file."""

from __future__ import annotations

import math
import os
import re
from pathlib import Path
from typing import Any

from ..errors import BridgeError, excerpt
from ..loading.settings import parse_settings, without_repeats
from ..loading.text import read_unicode

MAX_FILE_SIZE = 1024 * 1024
_ENVELOPES = ("capabilities", "desiredCapabilities")
_VARIABLE = re.compile(r"\$(\$?)\{(\w+)\}")


def read_capabilities(path: str | os.PathLike[str]) -> list[dict[str, Any]]:
    """The capabilities of each device in a JSON file, with each `${NAME}` taken from the environment."""
    text = read_unicode(Path(path), MAX_FILE_SIZE)
    try:
        content = parse_settings(text)
        entries = content if isinstance(content, list) else [content]
        if not entries:
            raise ValueError("the list names no device")
        return [_expanded(device) for entry in entries for device in _devices(entry)]
    except RecursionError:
        cause = "it is nested too deeply"
    except ValueError as error:
        cause = str(error)
    raise BridgeError("bad_request", f"can't read capabilities from {path}: {cause}")


def _devices(entry: object) -> list[dict[str, Any]]:
    capabilities = _object(entry)
    if envelope := next((name for name in _ENVELOPES if name in capabilities), None):
        inner = capabilities[envelope]
        return [
            device for each in (inner if isinstance(inner, list) and inner else [inner]) for device in _devices(each)
        ]
    if "alwaysMatch" in capabilities or "firstMatch" in capabilities:
        capabilities = _merged(capabilities)
    if not capabilities:
        raise ValueError("a device has no capabilities")
    return [capabilities]


def _merged(form: dict[str, Any]) -> dict[str, Any]:
    if stray := sorted(form.keys() - {"alwaysMatch", "firstMatch"}):
        raise ValueError(f"{excerpt(stray[0])} stands beside alwaysMatch or firstMatch; move it inside")
    choices = form.get("firstMatch") or [{}]
    if not isinstance(choices, list) or len(choices) > 1:
        raise ValueError("firstMatch must be a list of one object; for several devices, make the file a list of them")
    return without_repeats([*_object(form.get("alwaysMatch", {})).items(), *_object(choices[0]).items()])


def _object(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"a device's capabilities must be a JSON object, not {type(value).__name__}")
    return value


def _expanded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _expanded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_expanded(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"it holds {value}, which JSON can't carry")
    return _VARIABLE.sub(_variable, value) if isinstance(value, str) else value


def _variable(match: re.Match[str]) -> str:
    escaped, name = match.groups()
    if escaped:
        return match[0][1:]
    if name not in os.environ:
        raise ValueError(f"it uses ${{{name}}}, which is not set in the environment")
    return os.environ[name]
