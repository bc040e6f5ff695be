"""What `mcp` and `run` share: the flags that say where a model may go, and the page that it drives."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..generated.tools import BUDGETS
from ..secrets.secret import Secret
from ..tools.opening import appium_tab, local_tab
from ..tools.origins import Origins
from ..tools.tab import Tab
from .live import first_device, view_settings, with_view_flags

_OPTIONS = (
    click.option(
        "--profile", type=click.Choice(list(BUDGETS)), default="full", help="small: few tools, short replies."
    ),
    click.option("--allow-origin", multiple=True, metavar="ORIGIN", help="Allow only these origins. May be repeated."),
    click.option("--allow-file", is_flag=True, help="Allow file: URLs, and so every file that the browser can read."),
    click.option("--offer-file", multiple=True, type=Path, metavar="FILE", help="A file to upload. May be repeated."),
)


def with_driving_flags(command: click.Command) -> click.Command:
    for option in _OPTIONS:
        option(command)
    return with_view_flags(command)


def allowed_origins(flags: Mapping[str, Any]) -> Origins:
    return Origins(flags["allow_origin"], files=flags["allow_file"], frames=flags["frame_origin"])


def tab_opener(
    origins: Origins, secrets: dict[str, Secret], flags: Mapping[str, Any]
) -> Callable[[], AbstractContextManager[Tab]]:
    settings = view_settings(flags, secrets)
    if flags["appium"] is None:
        return partial(local_tab, origins, flags["device"], flags["browser"], settings)
    return partial(appium_tab, flags["appium"], first_device(flags["caps"]), settings)
