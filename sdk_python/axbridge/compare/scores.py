"""The figures for two trees. One whose denominator is empty is None: not measured."""

from __future__ import annotations

from collections import Counter
from typing import TypeAlias

from .trees import Pair

Figures: TypeAlias = dict[str, float | None]

ACTIONABLE = {
    *("button", "checkbox", "combobox", "link", "listbox", "menuitem", "menuitemcheckbox", "menuitemradio", "option"),
    *("radio", "searchbox", "slider", "spinbutton", "switch", "tab", "textbox", "treeitem"),
}
_NAVIGATION = {
    *("article", "banner", "complementary", "contentinfo", "heading", "link", "main", "navigation", "region", "search")
}
_STRUCTURAL = {
    *("cell", "columnheader", "definition", "heading", "img", "list", "listitem", "paragraph", "row", "rowheader"),
    *("table", "term"),
}
_RECALLS = {
    "actionableRecall": ACTIONABLE,
    "navigationRecall": _NAVIGATION,
    "structuralRecall": _STRUCTURAL,
    "textRecall": {"text"},
    "contentRecall": _STRUCTURAL | {"text"},
}
_WEIGHTS = {"actionableRecall": 0.40, "navigationRecall": 0.25, "structuralRecall": 0.20, "precision": 0.15}
LABELS = {
    "agentScore": "Agent score",
    "overlap": "Overlap",
    "recall": "Recall",
    "precision": "Precision",
    **{key: key.removesuffix("Recall").title() for key in _RECALLS},
}


def score(reference: Counter[Pair], candidate: Counter[Pair]) -> Figures:
    shared = reference & candidate
    figures: Figures = {
        "overlap": _share(shared.total(), max(reference.total(), candidate.total())),
        "recall": _share(shared.total(), reference.total()),
        "precision": _share(shared.total(), candidate.total()),
        **{key: _share(_count(shared, roles), _count(reference, roles)) for key, roles in _RECALLS.items()},
    }
    parts = [(weight, value) for key, weight in _WEIGHTS.items() if (value := figures[key]) is not None]
    total = sum(weight * value for weight, value in parts) / (sum(weight for weight, _ in parts) or 1)
    return {"agentScore": total if reference else None, **figures}


def shown(figure: float | None) -> str:
    """Rounded down, so that 1.000 means no difference and a figure under its floor never looks equal to it."""
    return "–" if figure is None else f"{int(figure * 1000 + 1e-9) / 1000:.3f}"


def _count(pairs: Counter[Pair], roles: set[str]) -> int:
    return sum(number for (role, _), number in pairs.items() if role in roles)


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
