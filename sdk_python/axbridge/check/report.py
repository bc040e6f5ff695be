"""The result of a page check."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

FORMAT_VERSION = 1
Kind: TypeAlias = Literal["empty", "blocked-page", "search-results", "content-page", "interactive-page", "page"]
Status: TypeAlias = Literal["ready", "choose-result", "verify", "needs-browser", "error"]
Json: TypeAlias = dict[str, Any]


def without_empty(values: Json) -> Json:
    return {key: value for key, value in values.items() if value not in (None, "", [], {})}


@dataclass(frozen=True)
class PageCheck:
    """What a page is and what to do next. Each field holds what `to_dict` gives under its camelCase name."""

    kind: Kind
    status: Status
    next: Json
    alternatives: list[Json] = field(default_factory=list)
    url: str | None = None
    http_status: int | None = None
    title: str = ""
    readability: Json = field(default_factory=dict)
    diagnostics: list[Json] = field(default_factory=list)
    barriers: list[Json] = field(default_factory=list)
    find: list[Json] = field(default_factory=list)
    search: Json = field(default_factory=dict)
    opened_from: Json = field(default_factory=dict)
    facts: Json = field(default_factory=dict)
    """What the page holds. `to_dict` puts these keys at the top level."""
    agent_manifest: str | None = None

    def to_dict(self, *, brief: bool = False) -> Json:
        """With `brief`, only the decision and its evidence."""
        whole: Json = {
            "v": FORMAT_VERSION,
            "kind": self.kind,
            "status": self.status,
            "url": self.url,
            "httpStatus": self.http_status,
            "title": self.title,
            "next": self.next,
            "alternatives": None if brief else self.alternatives,
            "readability": self.readability,
            "diagnostics": self.diagnostics,
            "barriers": self.barriers,
            "find": self.find,
            "search": self.search,
            "agentManifest": self.agent_manifest,
            "openedFrom": self.opened_from,
        }
        facts = {key: value for key, value in self.facts.items() if not brief or key == self.next.get("field")}
        return copy.deepcopy(without_empty(whole | facts))
