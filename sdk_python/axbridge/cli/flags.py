"""Command-line flags made from the table of options."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import click

from ..options import MAX_INTEGER, Option


def with_flags(table: Sequence[Option]) -> Callable[[click.Command], click.Command]:
    def add(command: click.Command) -> click.Command:
        command.params.extend(map(_flag, table))
        return command

    return add


def given(values: Mapping[str, Any]) -> dict[str, Any]:
    """The options that the user set."""
    source = click.get_current_context().get_parameter_source
    return {name: value for name, value in values.items() if source(name) is not click.core.ParameterSource.DEFAULT}


def typed_text(argument: str) -> str:
    """In an ASCII locale, Python leaves an argument's UTF-8 bytes undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def _flag(option: Option) -> click.Option:
    word = option.name.replace("_", "-")
    if option.kind is list:
        return click.Option([f"--{word}"], multiple=True, help=f"{option.help} May be repeated.")
    if option.kind is bool:
        return click.Option([f"--{word}/--no-{word}"], default=option.default, show_default=True, help=option.help)
    kind: Any = click.Choice(option.choices) if option.choices else str
    if option.kind is int:
        kind = click.IntRange(option.minimum, MAX_INTEGER)
    return click.Option([f"--{word}"], type=kind, default=option.default, show_default=True, help=option.help)
