"""The shape of the content: outline, tables, code and questions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from lxml.html import HtmlElement

from ...static.document import Document
from ..visit import Locate
from .entries import Facts, capped, clip, filled
from .main import MainContent

_LEVELS = {f"h{level}": level for level in range(1, 7)}
_OUTLINE_LENGTH = 6
_LANGUAGE = re.compile(r"(?:^|\s)(?:lang|language|highlight-source)-([\w+#]{1,20})")
_QUESTION_MARKS = ("?", "？", "؟")


def content_facts(doc: Document, main: MainContent, questions: Sequence[tuple[str, str]], locate: Locate) -> Facts:
    """`questions` are those that the page declares in JSON-LD, with their answers."""
    evidence = {"words": main.words, "linkDensity": main.link_density, "excerpt": main.excerpt}
    faqs = {question: answer for question, answer in _questions(doc, main) if answer}
    faqs = {**(faqs if len(faqs) > 1 else {}), **dict(questions)}
    tables = [part for part in main.parts if part.tag == "table" and _is_data(part)]
    code = [part for part in main.parts if part.tag == "pre" and next(part.iterancestors("pre"), None) is None]
    return {
        "main": main.words and filled({**locate(main.element), **evidence}),
        **_outline(doc, main, set(faqs)),
        **capped("tables", sorted(tables, key=lambda t: -len(_rows(t))), 2, lambda t: _table(doc, t, locate)),
        **capped("code", code, 2, lambda block: _code(doc, block, locate)),
        **capped("faqs", list(faqs.items()), 3, lambda faq: filled({"question": faq[0], "answer": faq[1]})),
    }


def _level(element: HtmlElement) -> int:
    if element.get("role") == "heading":
        return _LEVELS.get(f"h{element.get('aria-level')}", _LEVELS.get(str(element.tag), 2))
    return _LEVELS.get(str(element.tag), 0)


def _outline(doc: Document, main: MainContent, said: set[str]) -> Facts:
    """When not all headings fit, the highest levels stay, in the page's order."""
    found = (
        (level, clip(doc.text(part).removesuffix(" #").rstrip("¶"))) for part in main.parts if (level := _level(part))
    )
    headings = [heading for heading in dict.fromkeys(found) if heading[1] and heading[1] not in said]
    kept = set(sorted(headings, key=lambda heading: heading[0])[:_OUTLINE_LENGTH])
    headings.sort(key=lambda heading: heading not in kept)
    return capped("outline", headings, _OUTLINE_LENGTH, lambda heading: f"{'#' * heading[0]} {heading[1]}")


def _rows(table: HtmlElement) -> list[HtmlElement]:
    groups = [table, *table.iterchildren("thead", "tbody", "tfoot")]
    return [row for group in groups for row in group.iterchildren("tr")]


def _is_data(table: HtmlElement) -> bool:
    if table.get("role") in ("presentation", "none"):
        return False
    rows = _rows(table)
    if len(rows) < 2 or all(len(row) < 2 for row in rows):
        return False
    if table.find("caption") is not None or any(row.find("th") is not None for row in rows):
        return True
    return len(rows) > 2 and len({len(row) for row in rows}) == 1 and table.find(".//table") is None


def _table(doc: Document, table: HtmlElement, locate: Locate) -> Facts:
    rows = [row for row in _rows(table) if not doc.is_hidden(row)]
    head = next((row for row in rows[:2] if len(row.findall("th")) > 1), None)
    columns = [] if head is None else head.findall("th")
    return filled(
        {
            **locate(table),
            "name": clip(doc.name(table)),
            "rows": len(rows) - (head is not None),
            **capped("columns", columns, 6, lambda cell: clip(doc.text(cell), 30)),
        }
    )


def _code(doc: Document, block: HtmlElement, locate: Locate) -> Facts:
    near = [*islice(block.iter("code"), 1), block, *islice(block.iterancestors(), 2)]
    language = _LANGUAGE.search(" ".join(element.get("class", "") for element in near))
    return filled({**locate(block), "language": language and language[1], "start": clip(doc.text(block), 50)})


def _questions(doc: Document, main: MainContent) -> list[tuple[str, str]]:
    """Each heading, term or summary that asks a question, with the text after it, even in a closed `details`."""
    found = []
    for part in main.parts:
        if part.tag not in ("summary", "dt") and _level(part) < 2:
            continue
        question = doc.text(part).strip()
        # A linked heading is the teaser of another page.
        if question.endswith(_QUESTION_MARKS) and not any(a.get("href", "#")[:1] != "#" for a in part.iter("a")):
            found.append((clip(question), clip(_answer(doc, part), 120)))
    return found


def _answer(doc: Document, question: HtmlElement) -> str:
    if (question.tail or "").strip():
        return question.tail or ""
    after = next(question.itersiblings("*"), None)
    if after is None or _level(after) or after.tag in ("script", "style"):
        return ""
    if question.tag == "summary" and doc.is_hidden(after):
        return " ".join(after.xpath(".//text()[not(parent::script or parent::style or parent::textarea)]"))
    return doc.text(after)
