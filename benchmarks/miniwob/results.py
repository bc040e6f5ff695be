"""Keep results, one file an episode, and sum them up."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import axbridge

from .episode import Result

FORMAT = 1


def results_folder(cache: Path, player: str) -> Path:
    """Named for the player and all the code, so that a run never resumes from another version's results."""
    digest = hashlib.sha256(player.encode(errors="replace"))
    for root in (Path(__file__).parent, Path(axbridge.__file__).parent):
        for file in sorted([*root.rglob("*.py"), *root.rglob("*.js")]):
            digest.update(file.read_bytes())
    return cache / f"results-v{FORMAT}-{digest.hexdigest()[:12]}"


def save(folder: Path, result: Result) -> None:
    (folder / f"{result.task}.{result.seed}.json").write_text(json.dumps(asdict(result)), encoding="ascii")


def load(folder: Path, task: str, seed: int) -> Result | None:
    """None if the episode has still to be played, as after a torn write."""
    try:
        return Result(**json.loads((folder / f"{task}.{seed}.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


def report(tasks: Sequence[str], results: Sequence[Result]) -> tuple[int, str]:
    """How many tasks had full reward on every seed, and the text to print."""
    played = {result.task for result in results}
    failed = [result for result in results if result.reward != 1 or result.harness_error]
    solved = len(played - {result.task for result in failed})
    broken = sum(bool(result.harness_error) for result in results)
    wrong = [f"WRONG {r.task} seed {r.seed}: {fault!a}" for r in results for fault in r.wrong_reports]
    lines = [
        f"{'HARNESS' if r.harness_error else 'failed'} {r.task} seed {r.seed}: reward {r.reward}, {r.goal!a} "
        f"{(r.harness_error or r.policy_error)[:200]!a}"
        for r in failed
    ]
    lines += [
        *wrong,
        f"No policy: {', '.join(task for task in tasks if task not in played) or 'none'}",
        f"Solved on every seed: {solved} of {len(tasks)} tasks",
        f"Episodes: {len(results)}; task failures: {len(failed) - broken}; harness failures: {broken}",
        f"Actions audited: {sum(result.actions for result in results)}; wrong reports: {len(wrong)}",
    ]
    return solved, "\n".join(lines)
