"""Read a setting from the command line or, failing that, from pytest's configuration file."""

from __future__ import annotations

from pathlib import Path

import pytest

from axbridge import BridgeError


def setting(config: pytest.Config, name: str) -> str | None:
    return config.getoption(f"axbridge_{name}") or config.getini(f"axbridge_{name}") or None


def is_on(config: pytest.Config, name: str) -> bool:
    try:
        return bool(setting(config, name))
    except ValueError as error:
        raise BridgeError("bad_request", f"axbridge_{name} must be true or false: {error}") from None


def choice_setting(config: pytest.Config, name: str, choices: tuple[str, ...]) -> str:
    """The first choice is the default."""
    value = setting(config, name) or choices[0]
    if value not in choices:
        raise BridgeError("bad_request", f"--axbridge-{name} must be one of {', '.join(choices)}, not {value!r}")
    return value


def path_setting(config: pytest.Config, name: str) -> Path | None:
    """A path is relative to the place where it was written, even after a test changes directory."""
    if (value := setting(config, name)) is None:
        return None
    in_file = config.inipath and not config.getoption(f"axbridge_{name}")
    folder = config.inipath.parent if config.inipath and in_file else config.invocation_params.dir
    return folder / Path(value).expanduser()


def list_setting(config: pytest.Config, name: str) -> list[str] | None:
    """The command line adds to the file."""
    return [*config.getini(f"axbridge_{name}"), *(config.getoption(f"axbridge_{name}") or ())] or None
