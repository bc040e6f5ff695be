"""Say how a page differs from its baseline."""

from __future__ import annotations

import bisect
import difflib
from collections.abc import Sequence
from functools import cache

from .outline import Line

_MAX_SHOWN = 200


def whole_difference(wanted: Sequence[Line], page: Sequence[Line]) -> str:
    before, after = ([str(line) for line in lines] for lines in (wanted, page))
    diff = list(difflib.unified_diff(before, after, "baseline", "page", lineterm=""))
    more = [f"… and {len(diff) - _MAX_SHOWN} more lines"] if len(diff) > _MAX_SHOWN else []
    return "\n".join(diff[:_MAX_SHOWN] + more)


def partial_difference(wanted: Sequence[Line], page: Sequence[Line]) -> str:
    """The first line that can't be placed, below those before it, and the page's lines that are most like it."""
    index = bisect.bisect_left(range(len(wanted)), True, key=lambda last: not is_part(wanted[: last + 1], page))
    missing = wanted[index]
    report = [f"line {missing.number} has no match in its place:"]
    report += [f" {line}" for line in wanted[max(index - 3, 0) : index]]
    report.append(f"-{missing}")
    texts = {" ".join(line.words)[:200] for line in page}
    if alike := difflib.get_close_matches(" ".join(missing.words)[:200], texts, n=5, cutoff=0.5):
        report += ["the nearest on the page:", *(f"+{text}" for text in alike)]
    return "\n".join(report)


def is_part(wanted: Sequence[Line], page: Sequence[Line]) -> bool:
    """Whether leaving out nodes and words of the page can give the wanted lines, in their order and nesting."""
    wanted_ends, page_ends = _ends(wanted), _ends(page)

    @cache
    def fits(line: int, node: int) -> bool:
        words, has = wanted[line].words, page[node].words
        alike = words[0] == has[0] and all(word in has[1:] for word in words[1:])
        return alike and place(line + 1, wanted_ends[line], node + 1, page_ends[node])

    def place(line: int, lines_end: int, start: int, end: int) -> bool:
        while line < lines_end:
            # Of the nodes that fit, the one that ends first leaves the most room for the next line.
            best, node = None, start
            while node < (best or end):
                if fits(line, node):
                    best = page_ends[node]
                node += 1
            if best is None:
                return False
            line, start = wanted_ends[line], best
        return True

    return place(0, len(wanted), 0, len(page))


def _ends(lines: Sequence[Line]) -> list[int]:
    """For each line, the index after its last descendant."""
    ends = [len(lines)] * len(lines)
    unclosed: list[int] = []
    for index, line in enumerate(lines):
        while len(unclosed) > line.depth:
            ends[unclosed.pop()] = index
        unclosed.append(index)
    return ends
