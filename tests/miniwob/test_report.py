"""The figures of a MiniWoB++ report."""

from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _benchmarks(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])


def test_intervals_and_p_values():
    from benchmarks.miniwob.chance import mcnemar, wilson

    # The ends of Wilson's interval are the rates from which the count lies 1.96 standard errors away.
    for rate in wilson(81, 263):
        assert abs(81 / 263 - rate) / (rate * (1 - rate) / 263) ** 0.5 == pytest.approx(1.96, abs=1e-3)
    assert (wilson(0, 20)[0], wilson(20, 20)[1]) == pytest.approx((0, 1))
    # One or no heads in ten tosses, or one or no tails.
    assert mcnemar(1, 9) == mcnemar(9, 1) == 2 * 11 / 1024
    assert mcnemar(0, 0) == mcnemar(4, 4) == 1


def test_a_task_counts_only_if_every_seed_is_won():
    from benchmarks.miniwob.episode import Result
    from benchmarks.miniwob.report import report, troubles

    played = {
        "scripted": [Result("click-link", 1, reward=1), Result("click-link", 2, reward=1)],
        "agent": [
            Result("click-link", 1, reward=1, claimed=True, tokens=3000, seconds=3),
            Result("click-link", 2, reward=0.9, claimed=True, tokens=1000, seconds=1),
        ],
    }
    text = report(["click-link", "draw-circle"], played)
    assert "| Gestures | 0 of 1 | 0%–79% | 0 of 0 | – | – | – |\n| All | 1 of 2 | 9%–91% | 2 of 2 | – | 0 |" in text
    assert "| Taps | 0 of 1 | 0%–79% | 1 of 2 | 1 of 2 | 2,000 | 2.0 |" in text
    assert text.endswith("| scripted | agent | 1 | 0 | 1 |")
    assert [line.partition(":")[0] for line in troubles(played)] == ["false claim agent, click-link, seed 2"]
