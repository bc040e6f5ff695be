"""The files that belong to one test."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

import pytest

from ._settings import path_setting


def baseline_path(item: pytest.Item, device: str | None = None) -> Path:
    within = [node.name for node in item.listchain() if isinstance(node, (pytest.Class, pytest.Item))]
    folder = item.path.parent / "baselines" / item.path.stem / (_file_name(device) if device else "")
    return folder / f"{_file_name('.'.join(within))}.txt"


def artifacts_folder(item: pytest.Item) -> Path:
    root = path_setting(item.config, "artifacts") or item.config.rootpath / "axbridge-artifacts"
    return root / _file_name(item.nodeid)


def _file_name(name: str) -> str:
    """Valid on every system. Where that loses something, a hash keeps names apart."""
    plain = re.sub(r"[^A-Za-z0-9_.]+", "-", name).strip("-.")[:100]
    return name if plain == name else f"{plain}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"
