"""Tell which of a page's errors are new."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from ..errors import BridgeError
from ..scripts.create import logging_script
from ..session.early import logs
from ..session.session import Session
from ..session.transport import Operation

_TIMES = re.compile(r"(.*?)(?: times=([0-9]{1,9}))?", re.DOTALL)


class PageErrors:
    def __init__(self) -> None:
        self._seen: dict[str | None, Counter[str]] = {}
        self.came_late = False
        """A page had no early script, so the errors of its loading are not known."""

    def new(self, session: Session) -> Operation[list[str]]:
        try:
            lines = yield from logs(session)
        except BridgeError as error:
            if error.code != "unsupported":
                raise
            yield from session.evaluate(logging_script())
            lines = yield from logs(session)
            self.came_late |= (yield from _address(session)) != "about:blank"
        now, before = counted(lines), self._seen.get(session.document_id, Counter())
        self._seen[session.document_id] = now
        return lines_of(now - before)


def counted(lines: Iterable[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for match in filter(None, map(_TIMES.fullmatch, lines)):
        counts[match[1]] += int(match[2] or 1)
    return counts


def lines_of(counts: Counter[str]) -> list[str]:
    return [line if count == 1 else f"{line} times={count}" for line, count in counts.items()]


def _address(session: Session) -> Operation[object]:
    return (yield from session.read("install", {})).get("url")
