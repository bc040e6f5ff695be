"""Which declarations of a page's own style elements and attributes win on each element."""

from __future__ import annotations

import re
from functools import cached_property

from ..errors import BridgeError
from .combinators import match_chain, may_backtrack, split_chain
from .css import UNLAYERED, Rule, rules_of, split_selectors, unescape, without_syntax_in_strings
from .element import Element
from .media import media_matches
from .parse import Scope

Style = dict[str, str]  # The properties of a pseudo-element go by keys such as "before:content".
_Rank = tuple[bool, int, int, int]

MAX_MATCHING = 300_000_000  # Selectors that need a search of the page, times its elements.
_NAME = r"(?:[\w\x80-\U0010ffff-]+|\\[\da-fA-F]{1,6} ?|\\.)+"
_KEY = re.compile(rf"[.#]{_NAME}")
_FIRST_KEY = re.compile(r"\s*([.#][\w-]+)(?:[\s.#:>+~\[]|$)", re.ASCII)
_SIMPLE = re.compile(rf"[.#:\[]?{_NAME}")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_PSEUDO_ELEMENT = re.compile(r"::?(before|after)$", re.IGNORECASE)
_NEVER = re.compile(r"(?<!\\):(?:hover|active|focus(?:-within|-visible)?|visited|target|popover-open|modal)(?![\w-])")


def declarations(*properties: str) -> re.Pattern[str]:
    """A pattern for the declarations of these properties, in a block that starts with a semicolon."""
    return re.compile(rf";\s*({'|'.join(properties)})\s*:([^;]*)", re.IGNORECASE)


class Cascade:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._matches: dict[str, list[Element]] = {}
        self._work = 0
        self._rules: list[Rule] = []
        layers: dict[str, int] = {}
        for sheet in scope.select("style") or ():
            if sheet.get("type").lower() in ("", "text/css") and media_matches(sheet.get("media")):
                self._rules += filter(self._may_apply, rules_of(sheet.text(), layers))

    @cached_property
    def _keyed(self) -> dict[str, list[Element]]:
        """The elements of each `#id` and `.class`."""
        keyed = {f"#{name}": found for name, found in self._scope.ids.items()}
        for names, found in self._scope.class_lists.items():
            for name in names.split():
                keyed.setdefault("." + name, []).extend(found)
        return keyed

    def styles(self, wanted: re.Pattern[str]) -> dict[Element, Style]:
        ranked: list[tuple[_Rank, str, list[Element], Style]] = []
        # Of identical rules only the last counts.
        for order, (selectors, body, layer) in enumerate(reversed(dict.fromkeys(reversed(self._rules)))):
            blocks = _parse(body, wanted)
            for selector in split_selectors(selectors) if blocks else ():
                selector = selector.strip()
                pseudo = _PSEUDO_ELEMENT.search(selector)
                found = self._select(selector[: pseudo.start()] + _subject(selector, pseudo) if pseudo else selector)
                for important, style in blocks.items() if found else ():
                    rank = (important, -layer if important else layer, _specificity(selector), order)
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
        return not key or key[1] in self._keyed

    def _select(self, selector: str) -> list[Element]:
        if selector not in self._matches:
            self._matches[selector] = self._search(selector)
        return self._matches[selector]

    def _search(self, selector: str) -> list[Element]:
        keys = _KEY.findall(_outside_brackets(selector))
        if "::" in selector or any(unescape(key) not in self._keyed for key in keys):
            return []
        if keys == [selector]:
            return self._keyed[unescape(selector)]
        self._work += len(self._scope.elements)
        if self._work > MAX_MATCHING:
            raise BridgeError("limit", "the page has too many style rules for its size; take a live snapshot")
        chain = split_chain(selector)
        if chain is None or may_backtrack(chain):
            return match_chain(chain, self._select) if chain else []
        if self._scope.host is not None:
            selector = re.sub(r":host(?![\w(-])", "body", selector)
        return self._scope.select(_NEVER.sub(":not(*)", selector)) or []


def _subject(selector: str, pseudo: re.Match[str]) -> str:
    """A pseudo-element with no element before it belongs to any."""
    return "*" if selector[: pseudo.start()][-1:] in " >+~" else ""


def _parse(body: str, wanted: re.Pattern[str]) -> dict[bool, Style]:
    """The normal and the important declarations."""
    blocks: dict[bool, Style] = {}
    for name, text in wanted.findall(";" + body):
        value, _, flag = text.partition("!")
        name, value = name.lower(), value.strip()
        if value and (name == "content" or not (value := value.lower()).startswith(("var(", "-ms-", "-moz-"))):
            blocks.setdefault(flag.strip().lower() == "important", {})[name] = value
    return blocks


def _outside_brackets(selector: str) -> str:
    for _ in range(8):
        selector, changed = _BRACKETS.subn(" ", selector)
        if not changed:
            break
    return selector


def _specificity(selector: str) -> int:
    """Ids, classes and types in one number. Of a list in `:is()` or `:not()`, the first stands for all."""
    if "(" in selector or "[" in selector:
        selector = re.sub(r"\[[^\[\]]*\]", "[a", selector)
        selector = re.sub(r":where\((?:[^()]|\([^()]*\))*\)|,[^()]*|:(?:is|not|has)(?=\()", " ", selector)
        selector = re.sub(r":(?:nth[a-z-]{1,14}|lang)\([^()]*\)", ":a", selector)
    weights = {"#": 1 << 20, ".": 1 << 10, ":": 1 << 10, "[": 1 << 10}
    return sum(weights.get(part[0], 1) for part in _SIMPLE.findall(selector))
