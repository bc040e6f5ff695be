"""Results go to standard output or a file, as UTF-8; everything else goes to standard error."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

import click

from ..errors import BridgeError
from ..snapshots.snapshot import Snapshot

_UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

output_option = click.option(
    "-o", "--output", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path), help="Write to this file."
)


def printable(text: str) -> str:
    """Escape what could steer a terminal. Inside a JSON string, the escapes mean the same characters."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def write_result(text: str, output: Path | None) -> None:
    data = f"{text}\n".encode()
    if output is None or output == Path("-"):
        click.echo(data, nl=False)
        return
    try:
        output.write_bytes(data)
    except OSError as error:
        raise BridgeError("bad_request", f"can't write {output}: {error.strerror}") from None


def write_json(value: object, output: Path | None) -> None:
    write_result(printable(json.dumps(value, ensure_ascii=False, separators=(",", ":"))), output)


def write_snapshot(snapshot: Snapshot, options: Mapping[str, object], output: Path | None) -> None:
    if options.get("format") == "text":
        write_result(printable(snapshot.to_text()), output)
    else:
        write_json(snapshot.to_dict(), output)


def fail(status: int, message: str) -> NoReturn:
    click.echo(f"Error: {printable(' '.join(message.splitlines()))}", err=True)
    raise click.exceptions.Exit(status)


def warn(message: str) -> None:
    click.echo(f"Warning: {printable(message)}", err=True)
