"""Who plays an episode: a policy on an audited screen, or the reference agent."""

from contextlib import suppress
from typing import Any

from playwright.sync_api import Page

import axbridge
from axbridge.agent import Agent, EndpointError

from ..model import Model
from .audit import Auditor
from .episode import Player, Result
from .screen import EpisodeOver, Policy, Screen

QUIET_MS = 30


def following(policy: Policy) -> Player:
    def play(page: Page, result: Result) -> None:
        auditor = Auditor(page)
        with axbridge.attach(auditor.evaluate, quiet_ms=QUIET_MS) as view:
            try:
                with suppress(EpisodeOver):
                    policy(result.goal, Screen(view, auditor))
            except (axbridge.BridgeError, LookupError, StopIteration, ValueError) as error:
                result.policy_error = f"{type(error).__name__}: {error}"
        result.actions, result.wrong_reports, result.harness_error = auditor.actions, auditor.wrong, auditor.failure

    return play


def reference_agent(model: Model | None, **options: Any) -> Player:
    def play(page: Page, result: Result) -> None:
        endpoint, was_graded = model.endpoint() if model else None, False

        def after_step(line: str) -> None:
            """Once the page has given its reward, the agent has one more turn, in which to claim success."""
            nonlocal was_graded
            if was_graded:
                raise EpisodeOver
            was_graded = page.evaluate("WOB_DONE_GLOBAL")

        # The task's page is a file, and the model must not open any other.
        stay: dict[str, Any] = {"rule": lambda step: step.tool in ("navigate", "back"), "confirm": lambda step: False}
        result.claimed = False
        try:
            with axbridge.attach(page, quiet_ms=QUIET_MS) as view, suppress(EpisodeOver):
                agent = Agent(view, endpoint, on_step=after_step, allow_file=True, **stay, **options)
                result.claimed = agent.run(result.goal).status == "done"
        except EndpointError as error:
            result.harness_error = str(error)
        result.tokens = endpoint.tokens if endpoint else 0

    return play
