"""The results as Markdown tables. Each ratio is a geometric mean over the pages."""

from collections.abc import Iterable
from statistics import geometric_mean, mean, median

from ..markdown import table
from .measure import Speeds, Text

NOT_RUN = "not run"
_PEERS = ("Playwright", "agent-browser")
_TEXTS = {
    "compact": "`compact`",
    "interactive": "`interactive`",
    "Playwright": "Playwright",
    "snapshot -c": "`snapshot -c`",
    "snapshot -i": "`snapshot -i`",
}


def speed_table(settings: dict[str, list[Speeds]]) -> str:
    """`settings` has the pages' speeds on each engine, plain Chromium first. One that was not run has none."""
    plain = next(iter(settings.values()))
    columns = [f"Speed-up over {peer}: first, repeated" for peer in _PEERS]
    columns += ["Repeated, in floors", "Time over Chromium's: first, repeated"]
    rows = []
    for setting, pages in settings.items():
        for own in ("extractor", "runtime"):
            floors = _ratio((page.readers[own].repeated, page.floor) for page in pages)
            speed_ups = [_times(pages, peer, pages, own) for peer in _PEERS]
            rows.append([setting, own, *speed_ups, floors, "–" if pages is plain else _times(pages, own, plain, own)])
    return table(["Engine", "Script", *columns], rows)


def token_table(pages: list[dict[str, Text]]) -> str:
    peers = list(_TEXTS)[2:]
    rows = []
    for name, label in _TEXTS.items():
        having = [page for page in pages if name in page]
        tokens = f"{median(page[name].tokens for page in having):,.0f}" if having else NOT_RUN
        shares = [
            _ratio(((page[name].tokens, page[peer].tokens) for page in having if peer in page), digits=2)
            for peer in peers
        ]
        covered = [share for page in having if (share := page[name].coverage) is not None]
        coverage = f"{median(covered):.3f}, {mean(covered):.3f}" if covered else "–"
        rows.append([label, tokens, *(["–"] * len(peers) if name in peers else shares), coverage])
    columns = [f"Over {_TEXTS[peer]}" for peer in peers]
    return table(["Text", "Tokens: median", *columns, "Word coverage: median, mean"], rows)


def _times(pages: list[Speeds], reader: str, base_pages: list[Speeds], base: str) -> str:
    if not pages or reader not in pages[0].readers:
        return NOT_RUN
    pairs = [(page.readers[reader], other.readers[base]) for page, other in zip(pages, base_pages, strict=True)]
    return f"{_ratio((a.first, b.first) for a, b in pairs)}, {_ratio((a.repeated, b.repeated) for a, b in pairs)}"


def _ratio(pairs: Iterable[tuple[float, float]], digits: int = 1) -> str:
    """A page on which either side has nothing, such as no controls, has no ratio."""
    ratios = [a / b for a, b in pairs if a and b]
    return f"{geometric_mean(ratios):.{digits}f}" if ratios else NOT_RUN
