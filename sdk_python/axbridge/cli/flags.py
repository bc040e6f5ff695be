"""Command-line flags made from the table of options."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import click

from ..model.option import Option


def with_flags(table: Sequence[Option]) -> Callable[[click.Command], click.Command]:
    def add(command: click.Command) -> click.Command:
        command.params.extend(map(_click_option, table))
        return command

    return add


def given(values: Mapping[str, Any]) -> dict[str, Any]:
    """The options that the user set."""
    source = click.get_current_context().get_parameter_source
    return {name: value for name, value in values.items() if source(name) is not click.core.ParameterSource.DEFAULT}


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def typed_text(argument: str) -> str:
    """In an ASCII locale, Python leaves an argument's UTF-8 bytes undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def _click_option(option: Option) -> click.Option:
    flag = flag_of(option.name)
    if option.kind is list:
        return click.Option([flag], multiple=True, help=f"{option.help} May be repeated.")
    if option.kind is bool:
        usual = " On by default." if option.default else ""
        return click.Option(
            [f"{flag}/{flag_of('no_' + option.name)}"], default=option.default, help=option.help + usual
        )
    kind: Any = click.Choice(option.choices) if option.choices else str
    if option.kind is int:
        kind = click.IntRange(option.minimum)
    metavar = "N" if option.kind is int else None
    return click.Option([flag], type=kind, metavar=metavar, default=option.default, show_default=True, help=option.help)
