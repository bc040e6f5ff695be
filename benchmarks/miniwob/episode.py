"""Play one task on one seed."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Error, Page

import axbridge

from ..model import ModelError
from .audit import Auditor
from .screen import EpisodeOver, Policy, Screen

QUIET_MS = 30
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


def play(page: Page, file: Path, seed: int, policy: Policy) -> Result:
    result = Result(file.stem, seed)
    try:
        page.goto(file.as_uri())
        result.goal = page.evaluate(START, [seed, HIDE])
        auditor = Auditor(page)
        with axbridge.attach(auditor.evaluate, quiet_ms=QUIET_MS) as view:
            result.policy_error = _follow(policy, result.goal, Screen(view, auditor))
        result.actions, result.wrong_reports, result.harness_error = auditor.actions, auditor.wrong, auditor.failure
        result.reward = page.evaluate("WOB_DONE_GLOBAL ? WOB_RAW_REWARD_GLOBAL : null")
    except (Error, ModelError) as error:
        result.harness_error = str(error)
    return result


def _follow(policy: Policy, goal: str, screen: Screen) -> str:
    try:
        with suppress(EpisodeOver):
            policy(goal, screen)
    except (axbridge.BridgeError, LookupError, StopIteration, ValueError) as error:
        return f"{type(error).__name__}: {error}"
    return ""
