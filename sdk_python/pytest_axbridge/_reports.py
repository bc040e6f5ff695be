"""Take secrets out of a test's report, whose source lines, arguments and locals may hold them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pytest

from axbridge.secrets.literals import hider
from axbridge.session.entering import refused_texts
from axbridge.session.secrets import KNOWN


def scrub_report(report: pytest.TestReport, error: BaseException | None) -> None:
    values = {*KNOWN, *refused_texts(error)}
    if not values:
        return
    hide = hider(values)
    report.longrepr = _scrubbed(report.longrepr, hide)
    report.sections = [(title, hide(text)) for title, text in report.sections]


def _scrubbed(part: Any, hide: Callable[[str], str]) -> Any:
    """pytest's own objects stay, because its summary and other plugins read them."""
    if isinstance(part, str):
        return hide(part)
    if type(part) in (list, tuple):
        return type(part)(_scrubbed(item, hide) for item in part)
    if type(part).__module__.startswith("_pytest") and hasattr(part, "__dict__"):
        vars(part).update(
            {key: _scrubbed(item, hide) for key, item in vars(part).items() if key not in ("style", "path")}
        )
    return part
