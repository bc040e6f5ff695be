"""Which declarations of a page's own style elements and attributes win on each element."""

from __future__ import annotations

import re

from .css import UNLAYERED, Rule, rules_of, split_selectors, without_syntax_in_strings
from .effort import VISIT
from .element import Element
from .matching import Matcher
from .media import media_matches
from .parse import Scope
from .selectors import specificity

Style = dict[str, str]  # The properties of a pseudo-element go by keys such as "before:content".
_Rank = tuple[bool, int, int, int]

_FIRST_KEY = re.compile(r"\s*([.#][\w-]+)(?:[\s.#:>+~\[]|$)", re.ASCII)
_PSEUDO_ELEMENT = re.compile(r"::?(before|after)$", re.IGNORECASE)


def declarations(*properties: str) -> re.Pattern[str]:
    """A pattern for the declarations of these properties, in a block that starts with a semicolon."""
    return re.compile(rf";\s*({'|'.join(properties)})\s*:([^;]*)", re.IGNORECASE)


class Cascade:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._matcher = Matcher(scope)
        self._rules: list[Rule] = []
        layers: dict[str, int] = {}
        for sheet in scope.select("style") or ():
            if sheet.get("type").lower() in ("", "text/css") and media_matches(sheet.get("media")):
                self._rules += filter(self._may_apply, rules_of(sheet.text(), layers))

    def styles(self, wanted: re.Pattern[str]) -> dict[Element, Style]:
        ranked: list[tuple[_Rank, str, list[Element], Style]] = []
        # Of identical rules only the last counts.
        for order, (selectors, body, layer) in enumerate(reversed(dict.fromkeys(reversed(self._rules)))):
            blocks = _parse(body, wanted)
            for selector in split_selectors(selectors) if blocks else ():
                self._scope.effort.spend(2 * VISIT + 10 * len(selector), "style rules")  # Nesting repeats selectors.
                selector = selector.strip()
                pseudo = _PSEUDO_ELEMENT.search(selector)
                found = self._matcher.select(_subject(selector[: pseudo.start()]) if pseudo else selector)
                for important, style in blocks.items() if found else ():
                    rank = (important, -layer if important else layer, specificity(selector), order)
                    ranked.append((rank, pseudo[1].lower() + ":" if pseudo else "", found, style))
        for el in self._scope.select("[style]") or ():
            for important, style in _parse(without_syntax_in_strings(el.get("style")), wanted).items():
                ranked.append(((important, UNLAYERED + 1, 0, 0), "", [el], style))
        styles: dict[Element, Style] = {}
        for _, prefix, found, style in sorted(ranked, key=lambda entry: entry[0]):
            style = {prefix + name: value for name, value in style.items()}
            for el in found:
                styles[el] = styles[el] | style if el in styles else style
        return styles

    def _may_apply(self, rule: Rule) -> bool:
        """A quick test that most rules of a large sheet fail: is its first class or id on the page?"""
        key = None if "," in rule[0] else _FIRST_KEY.match(rule[0])
        return not key or key[1] in self._matcher.keyed


def _subject(before: str) -> str:
    """A pseudo-element with no element before it belongs to any."""
    return before + "*" if before[-1:] in " >+~" else before


def _parse(body: str, wanted: re.Pattern[str]) -> dict[bool, Style]:
    """The normal and the important declarations."""
    blocks: dict[bool, Style] = {}
    for name, text in wanted.findall(";" + body):
        value, _, flag = text.partition("!")
        name, value = name.lower(), value.strip()
        if value and (name == "content" or not (value := value.lower()).startswith(("var(", "-ms-", "-moz-"))):
            blocks.setdefault(flag.strip().lower() == "important", {})[name] = value
    return blocks
