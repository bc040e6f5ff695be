"""The files that belong to one test."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable
from pathlib import Path

import pytest

from axbridge import BridgeError, View

from ._settings import path_setting


def baseline_path(item: pytest.Item) -> Path:
    within = [node.name for node in item.listchain() if isinstance(node, (pytest.Class, pytest.Item))]
    return item.path.parent / "baselines" / item.path.stem / f"{_file_name('.'.join(within))}.txt"


def save_failure(item: pytest.Item, view: View) -> str:
    """Save what can be had, and say what that was. Trouble here must not hide the test's own failure."""
    root = path_setting(item.config, "artifacts") or item.config.rootpath / "axbridge-artifacts"
    folder = root / _file_name(item.nodeid)
    redact = list(view._session.secrets.redacted) or None
    tree = _save(folder / "tree.txt", lambda: f"{view.snapshot(redact=redact).to_text()}\n".encode())
    return f"{tree}\n{_save(folder / 'screenshot.png', lambda: view.screenshot(mask=True))}"


def _save(path: Path, content: Callable[[], bytes]) -> str:
    try:
        path.unlink(missing_ok=True)  # An earlier run's file would mislead.
        data = content()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except (BridgeError, OSError) as error:
        return f"{path.name} was not saved: {error}"
    return f"saved {path}"


def _file_name(name: str) -> str:
    """Valid on every system. Where that loses something, a hash keeps names apart."""
    plain = re.sub(r"[^A-Za-z0-9_.]+", "-", name).strip("-.")[:100]
    return name if plain == name else f"{plain}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"
