"""The baseline format, which is the text format without whatever differs between runs and screens."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from ..errors import BridgeError, excerpt
from ..snapshots.snapshot import Snapshot
from .patterns import PATTERN, Rule, respelled

HEADER = "# axbridge baseline 1"
PATTERN_HEADER = "# axbridge baseline 2"
_HEADER = re.compile(r"#\s*axbridge\s+baseline\s+([0-9]{1,9})")
STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
_WORD = re.compile(rf"(?:[A-Za-z0-9_~=,.:+\[\]{{}}-]+|{STRING.pattern})+|(\S)")
_LEADING_WORD = re.compile(r'[A-Za-z"]')
_IGNORED = re.compile(r"e[0-9]+|focused|onscreen")
_MARK = re.compile(r"-- .* --")


@dataclass(frozen=True)
class Line:
    depth: int
    words: tuple[str, ...]
    number: int = field(compare=False)

    @property
    def has_pattern(self) -> bool:
        return any(map(PATTERN.search, self.words))

    def __str__(self) -> str:
        return "  " * self.depth + " ".join(self.words)


def outline_of(snapshot: Snapshot) -> list[Line]:
    return outline_of_text(snapshot.to_text(include_urls=False))


def outline_of_text(text: str) -> list[Line]:
    return list(_lines(enumerate(text.split("\n"), 1), "the page", has_patterns=False))


def generalized(line: Line, rules: Sequence[Rule]) -> Line:
    if not rules:
        return line
    words = (STRING.sub(lambda match: respelled(match[0], has_patterns=True, rules=rules), word) for word in line.words)
    return replace(line, words=tuple(words))


def render(lines: Sequence[Line]) -> str:
    """Version 2 only adds patterns, so a file with none stays readable by earlier releases."""
    header = PATTERN_HEADER if any(line.has_pattern for line in lines) else HEADER
    return "".join(f"{line}\n" for line in (header, *lines))


def parse(text: str, source: str) -> list[Line]:
    """`source` names the file in errors."""
    # Not splitlines(), which also breaks at characters that a string may hold.
    rows = [(number, row) for number, row in enumerate(re.split(r"\r\n?|\n", text), 1) if row.strip()]
    if not rows:
        raise BridgeError("bad_request", f"{source} is empty")
    header = _HEADER.fullmatch(rows[0][1].strip())
    if not header:
        raise BridgeError("bad_request", f"{source} is not a baseline: its first line must be '{HEADER}'")
    if header[1] not in ("1", "2"):
        raise BridgeError("unsupported", f"{source} is a version {header[1]} baseline; this axbridge reads 1 and 2")
    lines = list(_lines(rows, source, has_patterns=header[1] == "2"))
    if not lines:
        raise BridgeError("bad_request", f"{source} has no lines to match")
    return lines


def _lines(rows: Iterable[tuple[int, str]], source: str, *, has_patterns: bool) -> Iterator[Line]:
    indents: list[int] = []
    for number, row in rows:
        content = row.strip()
        if content.startswith("#") or _MARK.fullmatch(content):
            continue
        try:
            words = _words(content, has_patterns)
        except ValueError as error:
            raise BridgeError("bad_request", f"{source}, line {number}: {error}") from None
        indent = len(row[: len(row) - len(row.lstrip())].expandtabs(4))
        while indents and indents[-1] >= indent:
            indents.pop()
        yield Line(len(indents), words, number)
        indents.append(indent)


def _words(content: str, has_patterns: bool) -> tuple[str, ...]:
    if content.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        raise ValueError("a merge conflict is unresolved")
    if not _LEADING_WORD.match(content):
        raise ValueError(f"a line starts with a role or a quoted text, not {excerpt(content)}")
    words: list[str] = []
    for match in _WORD.finditer(content):
        if match[1]:
            raise ValueError("a quote is not closed" if match[1] == '"' else f"{excerpt(match[1])} is outside quotes")
        if not (words and _IGNORED.fullmatch(match[0])):
            words.append(STRING.sub(lambda string: respelled(string[0], has_patterns=has_patterns), match[0]))
        if words[0] == "page" and len(words) == 2:
            break  # Leave out the address, whose port may differ between runs.
    return tuple(words)
