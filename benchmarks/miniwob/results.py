"""Keep results, one file an episode."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path

import axbridge

from .episode import Result

FORMAT = 2


def results_folder(cache: Path) -> Path:
    """Named for all the code, so that a run never resumes from another version's results."""
    digest = hashlib.sha256()
    for root in (Path(__file__).parent, Path(axbridge.__file__).parent):
        for file in sorted([*root.rglob("*.py"), *root.rglob("*.js")]):
            digest.update(file.read_bytes())
    return cache / f"results-v{FORMAT}-{digest.hexdigest()[:12]}"


def agent_folder(settings: str) -> str:
    return "agent-" + hashlib.sha256(settings.encode(errors="replace")).hexdigest()[:12]


def save(folder: Path, result: Result) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{result.task}.{result.seed}.json").write_text(json.dumps(asdict(result)), encoding="ascii")


def load(folder: Path, task: str, seed: int) -> Result | None:
    """None if the episode has still to be played, as after a torn write."""
    try:
        return Result(**json.loads((folder / f"{task}.{seed}.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
