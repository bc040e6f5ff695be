"""Take secrets out of a test's report, whose source lines, arguments and locals may hold them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

import pytest

from axbridge.secrets.copies import REDACTED, Copies
from axbridge.session.secrets import KNOWN


def scrub_report(report: pytest.TestReport, error: BaseException | None) -> None:
    values = {*KNOWN, *_refused_texts(error)}
    if not values:
        return
    copies = Copies(values)

    def hide(text: str) -> str:
        # A short value is a copy for certain where it is a whole literal.
        for value in (value for value in values if len(value) > 2 and value in text):
            text = re.sub(rf"(['\"]){re.escape(value)}\1", rf"\1{REDACTED}\1", text)
        return copies.hide(text)

    report.longrepr = _scrubbed(report.longrepr, hide)
    report.sections = [(title, hide(text)) for title, text in report.sections]


def _refused_texts(error: BaseException | None) -> Iterator[str]:
    """A text counts as a secret unless the runtime got as far as to say that it is none."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        if (entry := vars(error).get("_entry")) and entry.is_secret is not False:
            yield entry.text
        error = error.__cause__ or error.__context__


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
