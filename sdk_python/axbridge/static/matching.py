"""The elements that a style rule's selector matches.

Lexbor tries each element in turn and backtracks, which can take hours and can't be stopped. So it gets only the
selectors whose cost is known, and the others are matched here, one set at a time.
"""

from __future__ import annotations

import re
from collections import Counter
from functools import cached_property

from .combinators import following, preceding
from .css import split_selectors, unescape
from .element import Element
from .parse import Scope, is_valid_selector
from .selectors import Chain, keys_of, nesting, nth_test, split_chain, split_compound

_MAX_NESTING = 16
_STEPS_A_MATCH = 30
_KEYED = re.compile(r"([a-z][a-z0-9]*)?(?:[.#]-?[A-Za-z_][\w-]*)+", re.ASCII)  # Such as `li.open`.
_NEVER = re.compile(r"(?<!\\):(?:hover|active|focus(?:-within|-visible)?|visited|target|popover-open|modal)(?![\w-])")


class Matcher:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._matches: dict[str, list[Element]] = {}

    @cached_property
    def keyed(self) -> dict[str, list[Element]]:
        """The elements of each `#id` and `.class`."""
        keyed = {f"#{name}": found for name, found in self._scope.ids.items()}
        for names, found in self._scope.class_lists.items():
            for name in names.split():
                keyed.setdefault("." + name, []).extend(found)
        return keyed

    def select(self, selector: str) -> list[Element]:
        """In no set order. A selector that is not valid matches nothing."""
        if selector not in self._matches:
            self._matches[selector] = self._search(selector)
        found = self._matches[selector]
        self._spend(len(found) * _STEPS_A_MATCH)
        return found

    def _search(self, selector: str) -> list[Element]:
        keys = keys_of(selector)
        if "::" in selector or any(unescape(key) not in self.keyed for key in keys):
            return []
        if keys == [selector]:
            return self.keyed[unescape(selector)]
        if keyed := _KEYED.fullmatch(selector):
            found = set.intersection(*(set(self.select(key)) for key in keys))
            return [el for el in found if keyed[1] in (None, el.tag.lower())]
        if nesting(selector) > _MAX_NESTING:
            return []
        if self._scope.host is not None:
            selector = re.sub(r":host(?![\w(-])", "body", selector)
        selector = _NEVER.sub(":not(*)", selector)
        chain = split_chain(selector)
        combinators = [combinator for combinator, _ in chain[1:]]
        if combinators and all(_KEYED.fullmatch(compound) for _, compound in chain) and selector[0] not in ">+~":
            return self._chain(chain)
        climbs = combinators.count(" ")
        if climbs <= 1 and "~" not in combinators and not any(split_compound(compound)[1] for _, compound in chain):
            tests = 1 + len(selector) // 40 + 2 * selector.count("(") + climbs * self._scope.depth // 16
            self._spend(tests * len(self._scope.elements))
            return self._scope.select(selector) or []
        if not is_valid_selector(selector):
            return []
        return self._chain(chain) if combinators else self._compound(selector)

    def _chain(self, chain: Chain) -> list[Element]:
        found = self.select(chain[0][1])
        for combinator, compound in chain[1:]:
            self._spend(len(self._scope.elements) if found else 0)
            found = found and following(found, combinator, self.select(compound))
        return found

    def _compound(self, compound: str) -> list[Element]:
        own, calls = split_compound(compound)
        found = self.select(own or "*")
        for name, argument in calls:
            self._spend(len(self._scope.elements) * _STEPS_A_MATCH)
            if name.startswith("nth-"):
                found = self._nth(found, name, argument)
            elif name == "has":
                found = list({el for part in split_selectors(argument) for el in self._having(found, part.strip())})
            else:
                listed = self._any_of(argument)
                found = [el for el in found if (el in listed) != (name == "not")]
        return found

    def _any_of(self, selectors: str) -> set[Element]:
        return {el for part in split_selectors(selectors) for el in self.select(part.strip())}

    def _having(self, candidates: list[Element], relative: str) -> list[Element]:
        chain = split_chain(relative)
        found = self.select(chain[-1][1])
        for at in reversed(range(len(chain))):
            self._spend(len(self._scope.elements) * _STEPS_A_MATCH if found else 0)
            found = found and preceding(self.select(chain[at - 1][1]) if at else candidates, chain[at][0], found)
        return found

    def _nth(self, candidates: list[Element], name: str, argument: str) -> list[Element]:
        formula, *among = re.split(r"\sof\b", argument, maxsplit=1, flags=re.IGNORECASE)
        is_chosen, counted = nth_test(formula), self._any_of(among[0]) if among else None
        chosen = set()
        for parent, child in {el.parent: el for el in candidates}.items():
            siblings = [el for el in (parent.children() if parent else [child]) if counted is None or el in counted]
            positions: Counter[str] = Counter()
            for el in reversed(siblings) if "last" in name else siblings:
                kind = el.tag if name.endswith("type") else ""
                positions[kind] += 1
                if is_chosen(positions[kind]):
                    chosen.add(el)
        return [el for el in candidates if el in chosen]

    def _spend(self, steps: int) -> None:
        self._scope.effort.spend(steps, "style rules")
