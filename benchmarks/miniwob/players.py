"""Who plays an episode: a policy on an audited screen, or the reference agent."""

from contextlib import suppress

from playwright.sync_api import Page

import axbridge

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
