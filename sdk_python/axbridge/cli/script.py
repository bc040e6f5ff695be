"""`axbridge script`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from ..errors import BridgeError
from ..model.generated.options import OBSERVER_SCRIPT_OPTIONS, SNAPSHOT_OPTIONS
from ..scripts.create import create_early_script, create_extractor_script, create_observer_script, create_runtime_script
from ..scripts.sources import LANGUAGES, as_source
from .flags import flag_of, given, with_flags
from .output import output_option, write_result


@with_flags(OBSERVER_SCRIPT_OPTIONS)
@click.command("script")
@output_option
@click.option("--runtime", is_flag=True, help="Give the runtime script, which installs once for many calls.")
@click.option("--observer", is_flag=True, help="Give the observer script, which also reports changes.")
@click.option("--early", is_flag=True, help="Give the early script, to run at document start.")
@click.option(
    "--language",
    type=click.Choice(("js", *LANGUAGES)),
    default="js",
    help="js, the default, is the bare script; the others are a source file that holds it as a constant.",
)
@click.option("--name", help="The constant's name.")
@click.option("--package", help="The Kotlin file's package.")
def command(
    output: Path | None,
    runtime: bool,
    observer: bool,
    early: bool,
    language: str,
    name: str | None,
    package: str | None,
    **flags: Any,
) -> None:
    """Print the script that a WebView evaluates to give a snapshot."""
    if runtime and observer:
        raise BridgeError("bad_request", "--observer doesn't go with --runtime: the observer script holds the runtime")
    if early and (runtime or observer):
        raise BridgeError("bad_request", "--early doesn't go with --runtime or --observer: it is a script of its own")
    kind = "Early" if early else "Runtime" if runtime else "Observer" if observer else "Extractor"
    script = _script(kind, given(flags))
    if language != "js":
        script = as_source(script, language, _default_name(language, kind) if name is None else name, package)
    elif name is not None or package is not None:
        raise BridgeError("bad_request", "--name and --package need a --language other than js")
    write_result(script, output)


def _script(kind: str, options: dict[str, Any]) -> str:
    if kind == "Observer":
        return create_observer_script(**options)
    for name in options:
        flag = flag_of(name)
        if kind != "Extractor":
            raise BridgeError("bad_request", f"{flag} doesn't go with --{kind.lower()}: options go with each call")
        if all(option.name != name for option in SNAPSHOT_OPTIONS):
            raise BridgeError("bad_request", f"{flag} needs --observer")
    if kind == "Early":
        return create_early_script()
    return create_runtime_script() if kind == "Runtime" else create_extractor_script(**options)


def _default_name(language: str, kind: str) -> str:
    return f"axbridge{kind}Script" if language in ("swift", "dart") else f"AXBRIDGE_{kind.upper()}_SCRIPT"
