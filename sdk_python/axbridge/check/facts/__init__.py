"""What a page holds, and what its accessibility tree can't show. docs/reference/page-facts.md lists the keys."""

from __future__ import annotations

from ...static.document import Document
from ..visit import Locate
from .content import content_facts
from .entries import Facts, filled
from .forms import form_facts
from .links import link_facts
from .main import MainContent, main_content
from .metadata import metadata_facts
from .scripts import script_facts
from .structured import read_structured, structured_facts

__all__ = ["MainContent", "main_content", "page_facts"]


def page_facts(doc: Document, main: MainContent, locate: Locate) -> Facts:
    """`locate` gives the keys by which an agent addresses an element."""
    things = read_structured(doc)
    return filled(
        {
            **content_facts(doc, main, things.questions, locate),
            **link_facts(doc, main, locate),
            **form_facts(doc, main, locate),
            **metadata_facts(doc, main, things.subject),
            **structured_facts(doc, things),
            **script_facts(doc),
        }
    )
