"""The Jinja2 environment for the package's templates."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

_ENVIRONMENT = Environment(loader=PackageLoader("axbridge"), undefined=StrictUndefined, trim_blocks=True)
# `tojson` writes ASCII and escapes <, > and &, so its output is safe inside an HTML script element too.
_ENVIRONMENT.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}


def render(template: str, /, **values: object) -> str:
    return _ENVIRONMENT.get_template(f"{template}.j2").render(values)
