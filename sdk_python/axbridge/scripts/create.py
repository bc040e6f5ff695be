"""Generate the scripts that hosts evaluate. Each is one expression that gives one JSON string."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from typing_extensions import Unpack

from ..errors import BridgeError, excerpt
from ..model.generated.options import OBSERVER_SCRIPT_OPTIONS, ObserverScriptOptions, SnapshotOptions
from ..model.options import camel_case, to_wire
from .templating import render


def create_extractor_script(**options: Unpack[SnapshotOptions]) -> str:
    """A script that takes one snapshot and needs nothing installed."""
    params = to_wire(options)
    return render("bundle.js", params=params, method="snapshot", bundle=_bundle("extractor"))


def create_observer_script(**options: Unpack[ObserverScriptOptions]) -> str:
    """A script that installs the runtime and an observer, and gives the first snapshot."""
    params = to_wire(options, OBSERVER_SCRIPT_OPTIONS)
    if params.get("channel") in ("port", "webkit", "flutter") and "channelName" not in params:
        raise BridgeError("bad_request", f"the channel {params['channel']} needs a channel_name")
    if "channelName" in params and "channel" not in params:
        raise BridgeError("bad_request", "a channel_name needs a channel")
    return render("bundle.js", params=params, method="observe", bundle=_bundle("runtime"))


def create_runtime_script() -> str:
    """A script that installs the runtime in a document, so that later calls are a few bytes."""
    return render("bundle.js", params={}, method="install", bundle=_bundle("runtime"))


def create_hooks_script() -> str:
    """A script for the page's own world, through which a runtime in an isolated world follows an action's work."""
    return render("bundle.js", params={}, method="install", bundle=_bundle("hooks"))


def create_early_script() -> str:
    """A script to run at document start, in the page's own world, so that the runtime sees more of the page."""
    return render("bundle.js", params={}, method="install", bundle=_bundle("early"))


def logging_script() -> str:
    """The part of the early script that keeps the page's errors. It changes nothing in what is read."""
    return render("bundle.js", params={}, method="logs", bundle=_bundle("early"))


def serializer_script(params: Mapping[str, object]) -> str:
    """A script that gives the rendered page as HTML, for the page check."""
    return render("bundle.js", params=params, method="serialize", bundle=_bundle("serializer"))


def recorder_script(method: str, params: Mapping[str, object], *, is_installed: bool = False) -> str:
    """A call of the inspector's script. The short form replies `not_installed` if it was wrong to assume that."""
    if is_installed:
        return render("call.js", entry="recorder", method=method, params=params)
    return render("bundle.js", params=params, method=method, bundle=_bundle("recorder"))


def create_call_script(method: str, /, **params: object) -> str:
    """A script that calls the installed runtime, or replies `not_installed`. Parameters are in snake_case."""
    if not isinstance(method, str) or not method:
        raise BridgeError("bad_request", f"method must be a name such as 'snapshot', not {excerpt(method)}")
    if method == "snapshot":
        return call_script(method, to_wire(params))
    wire = _camel_keys(params)
    for key in ("expect", "expectTarget"):
        if isinstance(expected := wire.get(key), Mapping):
            wire[key] = _camel_keys(expected)
    return call_script(camel_case(method), wire)


def call_script(method: str, params: Mapping[str, object]) -> str:
    """As `create_call_script`, for parameters that are in the wire's form already."""
    try:
        return render("call.js", method=method, params=params)
    except (TypeError, ValueError, RecursionError) as error:
        raise BridgeError("bad_request", f"the parameters of {excerpt(method)} must be JSON data: {error}") from None


def _camel_keys(params: Mapping[str, object]) -> dict[str, object]:
    return {camel_case(str(name)): value for name, value in params.items() if value is not None}


@cache
def _bundle(name: str) -> str:
    return (files("axbridge") / "data" / f"{name}.js").read_text(encoding="utf-8").strip().removesuffix(";")
