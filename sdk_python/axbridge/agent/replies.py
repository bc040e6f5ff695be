"""Read the tools' replies as a model gets them."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from typing import NamedTuple

from ..render.line import quote

_BLOCK = re.compile(r"^<untrusted_page>\n(.*?)\n</untrusted_page>$", re.DOTALL | re.MULTILINE)
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_CONTROL = re.compile(rf"^[ +~]*(\w+)(?: ~?({_STRING}))? (e\d+)\b", re.MULTILINE)
# What a line has only because of where the focus or the screen is, or because it is a part of a reply.
_INCIDENTAL = re.compile(r'^ *[+~] |^-- \d+\. .*| (?:focused|onscreen)\b|\\?"', re.MULTILINE)


class Control(NamedTuple):
    role: str
    name: str
    """Or its hint."""

    def __str__(self) -> str:
        return f"{self.role} {quote(self.name)}" if self.name else self.role


def head(reply: str) -> str:
    return reply.partition("\n")[0]


def has_more(snapshot: str) -> bool:
    return snapshot.rpartition("\n")[2].startswith("More:")


def controls(text: str) -> dict[str, Control]:
    """By their refs."""
    return {ref: Control(role, _unquoted(name)) for role, name, ref in _CONTROL.findall(text)}


def news(reply: str) -> str:
    """The line that best tells what an action did: something that it added, else removed, else its first."""
    lines = "\n".join(_BLOCK.findall(reply)).split("\n")
    return next((line for mark in ("+ ", "- ") for line in lines if line.startswith(mark) and '"' in line), lines[0])


def texts_in(evidence: str) -> list[tuple[str, bool]]:
    """The texts that a quotation of some lines names, each with whether its line says that it was removed."""
    found = [
        (text.strip().rstrip("…"), line.startswith("- "))
        for line in evidence.split("\n")
        for text in list(map(_unquoted, re.findall(_STRING, line))) or [line]
    ]
    return [(text, has_gone) for text, has_gone in found if text]


def steps_done(reply: str) -> int:
    """How many steps of a call or a batch were carried out. One that opened a dialog was."""
    match = re.search(r"(\d+) of \d+$", head(reply))
    failed = reply.startswith("error") and not reply.startswith("error dialog_open")
    return (int(match[1]) if match else 1) - failed


def says(text: str, words: str) -> bool:
    """Whether the page's part of some replies holds these words, whatever their case, spacing and quotation marks."""
    wanted = _plain(words)
    return any(map(str.isalnum, wanted)) and any(wanted in _plain(block) for block in _BLOCK.findall(text))


def _plain(text: str) -> str:
    return " ".join(_INCIDENTAL.sub("", text.replace("\\u003c", "<")).casefold().split())


def _unquoted(string: str) -> str:
    with suppress(ValueError):  # A page can forge a reply.
        return str(json.loads(string))
    return ""
