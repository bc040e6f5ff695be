"""Tell whether a page matches its baseline, and how it differs."""

from __future__ import annotations

import bisect
import difflib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from .outline import STRING, Line, generalized
from .patterns import PATTERN, Rule, string_fits

_MAX_SHOWN = 200


@dataclass(frozen=True)
class Comparison:
    exact_case: bool = False

    def is_whole(self, wanted: Sequence[Line], page: Sequence[Line]) -> bool:
        return len(wanted) == len(page) and all(
            line.depth == node.depth and self._line_fits(line, node) for line, node in zip(wanted, page, strict=True)
        )

    def keeping(self, wanted: Sequence[Line], page: Sequence[Line], rules: Sequence[Rule] = ()) -> list[Line]:
        """The page's lines. Those that the baseline matches are in its words, and the rules apply to the others."""
        lines = [generalized(line, rules) for line in page]
        before, after = ([" ".join(line.words).casefold() for line in each] for each in (wanted, page))
        for kind, first, last, start, end in difflib.SequenceMatcher(None, before, after).get_opcodes():
            for offset, line in enumerate(wanted[first:last]):
                places = [start + offset] if kind == "equal" else range(start, end) if line.has_pattern else ()
                place = next((place for place in places if self._line_fits(line, page[place])), None)
                if place is not None and (line.has_pattern or not lines[place].has_pattern):
                    lines[place] = replace(page[place], words=line.words)
                if place is not None and kind != "equal":
                    start = place + 1
        return lines

    def whole_difference(self, wanted: Sequence[Line], page: Sequence[Line]) -> str:
        before, after = ([str(line) for line in lines] for lines in (wanted, self.keeping(wanted, page)))
        diff = list(difflib.unified_diff(before, after, "baseline", "page", lineterm=""))
        more = [f"… and {len(diff) - _MAX_SHOWN} more lines"] if len(diff) > _MAX_SHOWN else []
        return "\n".join(diff[:_MAX_SHOWN] + more)

    def partial_difference(self, wanted: Sequence[Line], page: Sequence[Line]) -> str:
        """The first line that can't be placed, below those before it, and the page's lines that are most like it."""
        index = bisect.bisect_left(
            range(len(wanted)), True, key=lambda last: not self.is_part(wanted[: last + 1], page)
        )
        missing = wanted[index]
        report = [f"line {missing.number} has no match in its place:"]
        report += [f" {line}" for line in wanted[max(index - 3, 0) : index]]
        report.append(f"-{missing}")
        texts = {" ".join(line.words)[:200] for line in page}
        if alike := difflib.get_close_matches(" ".join(missing.words)[:200], texts, n=5, cutoff=0.5):
            report += ["the nearest on the page:", *(f"+{text}" for text in alike)]
        return "\n".join(report)

    def is_part(self, wanted: Sequence[Line], page: Sequence[Line]) -> bool:
        """Whether leaving out nodes and words of the page can give the wanted lines, in their order and nesting."""
        wanted_ends, page_ends = _ends(wanted), _ends(page)

        @cache
        def fits(line: int, node: int) -> bool:
            words, has = wanted[line].words, page[node].words
            others = (any(self._word_fits(word, each, has[0]) for each in has[1:]) for word in words[1:])
            alike = self._word_fits(words[0], has[0], "") and all(others)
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

    def _line_fits(self, line: Line, node: Line) -> bool:
        return len(line.words) == len(node.words) and all(
            self._word_fits(word, has, node.words[0]) for word, has in zip(line.words, node.words, strict=True)
        )

    def _word_fits(self, word: str, has: str, role: str) -> bool:
        if word == has:
            return True
        if STRING.split(word) != STRING.split(has):
            return False
        any_case = not self.exact_case and _may_be_styled(word, has, role)
        if not (any_case or PATTERN.search(word)):
            return False
        pairs = zip(STRING.findall(word), STRING.findall(has), strict=True)
        return all(string_fits(wanted, actual, any_case=any_case) for wanted, actual in pairs)


def _may_be_styled(word: str, has: str, role: str) -> bool:
    """Android's style sets labels in capitals, and iOS's doesn't. A hint may quote them. A value is never styled."""
    if word.startswith('"'):
        return role == "button" or has.isupper() or PATTERN.sub("", word).isupper()
    return word.startswith("~")


def _ends(lines: Sequence[Line]) -> list[int]:
    """For each line, the index after its last descendant."""
    ends = [len(lines)] * len(lines)
    unclosed: list[int] = []
    for index, line in enumerate(lines):
        while len(unclosed) > line.depth:
            ends[unclosed.pop()] = index
        unclosed.append(index)
    return ends
