"""Play MiniWoB++ through axbridge. Run: python -m benchmarks.miniwob

Exits with 1 after a wrong report or a harness failure, or if the scripted policies solve fewer than 112 of all tasks.
"""

import argparse
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from axbridge.agent.loop import MAX_TURNS
from axbridge.browser.launch import launch

from .. import ROOT
from ..command import positive, run
from ..model import add_model_flags, model_from_flags
from . import results
from .episode import Player, Result, play
from .generic import follow_the_words
from .pages import task_pages
from .players import following, reference_agent
from .policies import POLICIES
from .report import report, solved, troubles

TARGET = 112
PLAYERS = ["scripted", "generic", "agent"]


class Episode(NamedTuple):
    file: Path
    seed: int
    player: Player
    folder: Path

    def kept(self) -> Result:
        result = results.load(self.folder, self.file.stem, self.seed)
        return result or Result(self.file.stem, self.seed, harness_error="it was not played")


def work(queue: SimpleQueue[Episode]) -> None:
    with sync_playwright() as playwright, closing(launch(playwright, None)) as browser, suppress(Empty):
        page = browser.new_page(viewport={"width": 500, "height": 420}, offline=True, locale="en-US")
        while True:
            file, seed, player, folder = queue.get_nowait()
            results.save(folder, play(page, file, seed, player))


def play_all(episodes: Sequence[Episode], jobs: int) -> list[Result]:
    queue: SimpleQueue[Episode] = SimpleQueue()
    for episode in episodes:
        if episode.kept().harness_error:
            queue.put(episode)
    if queue.qsize():
        print(f"Playing {queue.qsize()} of {len(episodes)} episodes into {episodes[0].folder}", file=sys.stderr)
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for worker in [pool.submit(work, queue) for _ in range(min(jobs, queue.qsize()))]:
                worker.result()
        finally:
            with suppress(Empty):  # After Ctrl-C, each worker stops at the end of its episode.
                while True:
                    queue.get_nowait()
    return [episode.kept() for episode in episodes]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.miniwob", description=__doc__)
    parser.add_argument("tasks", nargs="*", help="default: all 125")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    parser.add_argument("--jobs", type=int, choices=range(1, 9), default=2, help="browsers at once")
    parser.add_argument("--cache", type=Path, default=ROOT / ".cache/miniwob")
    parser.add_argument("--results", type=Path, help="resume from this folder even if the code has changed")
    add_model_flags(parser)
    parser.add_argument("--profile", choices=["full", "small"], default="full", help="the agent's tools")
    parser.add_argument("--no-tool-calling", action="store_true", help="have the agent's model answer in JSON")
    parser.add_argument("--max-steps", type=positive, default=MAX_TURNS, help="of the agent")
    args = parser.parse_args()
    model = model_from_flags(parser, args)
    options = {"profile": args.profile, "tool_calling": not args.no_tool_calling, "max_steps": args.max_steps}
    pages = task_pages(args.cache)
    tasks = list(dict.fromkeys(args.tasks or pages))
    if unknown := [task for task in tasks if task not in pages]:
        parser.error(f"no such task: {unknown[0]!a}")
    players = {
        "scripted": {task: following(POLICIES[task]) for task in tasks if task in POLICIES},
        "generic": dict.fromkeys(tasks, following(follow_the_words)),
        "agent": dict.fromkeys(tasks, reference_agent(model, **options)),
    }
    folder, seeds, played = args.results or results.results_folder(args.cache), dict.fromkeys(args.seeds), {}
    for name in args.players:
        own = folder / (results.agent_folder(repr((model, options))) if name == "agent" else name)
        episodes = [Episode(pages[task], seed, player, own) for seed in seeds for task, player in players[name].items()]
        played[name] = play_all(episodes, args.jobs)
    print(*troubles(played), report(tasks, played), sep="\n")
    has_missed = "scripted" in played and not args.tasks and len(solved(played["scripted"])) < TARGET
    return int(has_missed or any(each.wrong_reports or each.harness_error for run in played.values() for each in run))


if __name__ == "__main__":
    run(main, stopped="Stopped. The same command resumes.")
