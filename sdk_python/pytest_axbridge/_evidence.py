"""What a test leaves behind: its trace and, if it failed, the page's tree, a screenshot and the page's errors."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pytest

from axbridge import BridgeError, View
from axbridge.testing import Trace

from ._files import artifacts_folder
from ._settings import choice_setting

_MAX_ERRORS = 10


class Evidence:
    """Saves a test's files. If that fails, the report only says so, so that the test's own failure stays in view."""

    def __init__(self, item: pytest.Item, view: View) -> None:
        self._item, self._view = item, view
        self._folder = artifacts_folder(item)
        self._when = choice_setting(item.config, "trace", ("failure", "always", "off"))
        self.trace = Trace(view, self._folder / "trace.html", item.nodeid)
        with suppress(OSError):
            self.trace.path.unlink()  # An earlier run's would mislead.
        if self._when != "off":
            view._run(self.trace._start())

    def close(self) -> None:
        self.trace._stop()

    def add_to(self, report: pytest.TestReport, error: BaseException | None) -> None:
        if report.failed:
            _add_section(report, self._of_failure(report, error))
        elif self._when == "always" and report.when == "call":
            saved, _ = self._save_trace(report, None if report.passed else error)
            report.sections.append(("axbridge", saved))

    def _of_failure(self, report: pytest.TestReport, error: BaseException | None) -> str:
        view, redact = self._view, list(self._view._session.secrets.redacted) or None
        saved, errors = self._save_trace(report, error) if self._when != "off" else ("", self._logs())
        more = [f"  … after {len(errors) - _MAX_ERRORS} more"] * (len(errors) > _MAX_ERRORS)
        lines = [
            *(["The page's errors (untrusted text):", *more] if errors else []),
            *(f"  {line}" for line in errors[-_MAX_ERRORS:]),
            saved,
            _save(self._folder / "tree.txt", lambda: f"{view.snapshot(redact=redact).to_text()}\n".encode()),
            _save(self._folder / "screenshot.png", lambda: view.screenshot(mask=True)),
        ]
        return "\n".join(filter(None, lines))

    def _save_trace(self, report: pytest.TestReport, error: BaseException | None) -> tuple[str, list[str]]:
        """Gives a line that says where, and the page's errors."""
        trace, path = self._view._run(self.trace._report(error)), self.trace.path
        saved = _save(path, lambda: trace.html().encode())
        if path.exists():
            # JUnit XML takes them from the item's last report.
            for properties in (self._item.user_properties, report.user_properties):
                properties.append(("axbridge_trace", str(path)))
        return saved, [f"step {number}: {line}" for number, line in trace.page_errors()]

    def _logs(self) -> list[str]:
        with suppress(BridgeError):
            return self._view.logs()
        return []


def _add_section(report: pytest.TestReport, text: str) -> None:
    """As a part of the failure, where it can be one, so that JUnit XML has it too."""
    text = "".join(char if char.isprintable() or char == "\n" else "?" for char in text)
    if add := getattr(report.longrepr, "addsection", None):
        add("axbridge", text)
    else:
        report.sections.append(("axbridge", text))


def _save(path: Path, content: Callable[[], bytes]) -> str:
    try:
        path.unlink(missing_ok=True)  # An earlier run's file would mislead.
        data = content()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except (BridgeError, OSError) as error:
        return f"{path.name} was not saved: {error}"
    return f"saved {path}"
