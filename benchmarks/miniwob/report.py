"""Sum results up. The unit is the task, because the episodes of one task are not independent."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean

from ..markdown import table
from .categories import CATEGORIES, category_of
from .chance import mcnemar, wilson
from .episode import Result

Played = Mapping[str, Sequence[Result]]
"""By player."""
COLUMNS = ["Category", "Tasks solved", "95% interval", "Episodes won", "False claims", "Tokens", "Seconds"]


def solved(results: Sequence[Result]) -> set[str]:
    """The tasks with full reward on every seed."""
    return {result.task for result in results} - {result.task for result in results if not result.is_won}


def report(tasks: Sequence[str], played: Played) -> str:
    parts = [part for player, results in played.items() for part in _section(player, tasks, results)]
    if len(played) > 1:
        columns = ["First", "Second", "Only the first solves", "Only the second", "p, by McNemar's exact test"]
        parts.append(table(columns, _comparisons(played)))
    return "\n\n".join(parts)


def troubles(played: Played) -> Iterator[str]:
    """A line for each thing to look into. Only the scripted policies are expected to win."""
    for player, results in played.items():
        for result in results:
            episode = f"{player}, {result.task}, seed {result.seed}"
            yield from (f"WRONG {episode}: {fault!a}" for fault in result.wrong_reports)
            if result.harness_error:
                yield f"HARNESS {episode}: {result.harness_error[:200]!a}"
            elif result.is_false_claim or (player == "scripted" and not result.is_won):
                what = "false claim" if result.is_false_claim else "failed"
                yield f"{what} {episode}: reward {result.reward}, {result.goal!a} {result.policy_error[:200]!a}"


def _section(player: str, tasks: Sequence[str], results: Sequence[Result]) -> Iterator[str]:
    groups = {name: [task for task in tasks if category_of(task) == name] for name in reversed(CATEGORIES)}
    yield f"## {player}"
    yield table(COLUMNS, (_row(name, group, results) for name, group in {**groups, "All": tasks}.items() if group))
    unplayed = [task for task in tasks if all(result.task != task for result in results)]
    yield (
        f"Actions audited: {sum(result.actions for result in results)}. "
        f"Wrong reports: {sum(len(result.wrong_reports) for result in results)}. "
        f"Harness failures: {sum(bool(result.harness_error) for result in results)}."
    ) + (f" No policy: {', '.join(unplayed)}." if unplayed else "")


def _row(name: str, tasks: Sequence[str], everything: Sequence[Result]) -> list[str]:
    results = [result for result in everything if result.task in tasks]
    count, claims = len(solved(results)), sum(bool(result.claimed) for result in results)
    low, high = wilson(count, len(tasks))
    makes_claims = any(result.claimed is not None for result in results)
    return [
        name,
        f"{count} of {len(tasks)}",
        f"{low:.0%}–{high:.0%}",
        f"{sum(result.is_won for result in results)} of {len(results)}",
        f"{sum(result.is_false_claim for result in results)} of {claims}" if makes_claims else "–",
        f"{fmean(result.tokens for result in results):,.0f}" if results else "–",
        f"{fmean(result.seconds for result in results):.1f}" if results else "–",
    ]


def _comparisons(played: Played) -> Iterator[list[object]]:
    for first, second in combinations(played, 2):
        ones, others = solved(played[first]), solved(played[second])
        wins, losses = len(ones - others), len(others - ones)
        yield [first, second, wins, losses, f"{mcnemar(wins, losses):.2g}"]
