"""Play one task on one seed."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Error, Page

# The scoreboard is no part of a task. The goal is handed over as text, so only a swatch or an icon in it stays.
HIDE = """#reward-display, #click-canvas, #sync-task-cover { display: none !important }
#query { visibility: hidden } #query :empty { visibility: visible }"""
START = """async ([seed, css]) => {
  document.head.appendChild(document.createElement('style')).textContent = css;
  core.countdownTimer = () => {};
  Math.seedrandom(seed);
  core.EPISODE_MAX_TIME = 1e6;
  core.startEpisodeReal();
  for (let tries = 0; !WOB_TASK_READY; tries++) {
    if (tries > 200) throw new Error('the task never became ready');
    await new Promise(resolve => setTimeout(resolve, 50));
  }
  const goal = core.getUtterance();
  return goal.utterance ?? goal;
}"""


@dataclass
class Result:
    task: str
    seed: int
    goal: str = ""
    reward: float | None = None
    """None if the page gave none."""
    actions: int = 0
    wrong_reports: list[str] = field(default_factory=list)
    policy_error: str = ""
    harness_error: str = ""
    claimed: bool | None = None
    """Whether the player said that it had succeeded. None for one that never says."""
    tokens: int = 0
    seconds: float = 0

    @property
    def is_won(self) -> bool:
        return self.reward == 1 and not self.harness_error

    @property
    def is_false_claim(self) -> bool:
        return bool(self.claimed) and self.reward != 1


Player = Callable[[Page, Result], None]
"""Plays the goal of a result, and fills in its own part of that."""


def play(page: Page, file: Path, seed: int, player: Player) -> Result:
    result = Result(file.stem, seed)
    try:
        page.goto(file.as_uri())
        result.goal = page.evaluate(START, [seed, HIDE])
        start = time.monotonic()
        player(page, result)
        result.seconds = time.monotonic() - start
        result.reward = page.evaluate("WOB_DONE_GLOBAL ? WOB_RAW_REWARD_GLOBAL : null")
    except Error as error:
        result.harness_error = str(error)
    return result
