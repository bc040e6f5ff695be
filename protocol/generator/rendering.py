"""The Jinja2 environment of the templates in protocol/templates."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .model import FOLDER

MARK = "Generated from protocol/ by `make generate`. Do not edit."


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|-", "_", name).lower()


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in snake(name).split("_"))


def camel(name: str) -> str:
    return name[0].lower() + pascal(name)[1:]


def constant(name: str) -> str:
    return snake(name).upper()


def render(template: str, filters: Mapping[str, Callable[..., Any]] | None = None, /, **values: Any) -> str:
    """Every template has `mark`, and the filters `snake`, `pascal`, `camel`, `constant` and `json`."""
    environment = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(snake=snake, pascal=pascal, camel=camel, constant=constant, json=json.dumps)
    environment.filters.update(filters or {})
    return environment.get_template(template).render(mark=MARK, **values)
