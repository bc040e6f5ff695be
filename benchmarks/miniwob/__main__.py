"""Play MiniWoB++ through axbridge. Run: python -m benchmarks.miniwob

Exits with 1 after a wrong report or a harness failure, or if the policies solve fewer than 80 of all tasks.
"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue

from playwright.sync_api import sync_playwright

from axbridge.browser.launch import launch

from .. import ROOT
from ..command import run
from ..model import add_model_flags, model_from_flags
from . import results
from .agent import ask_model
from .episode import Result, play
from .pages import task_pages
from .policies import POLICIES
from .screen import Policy

TARGET = 80
Episode = tuple[Path, int, Policy]


def work(queue: SimpleQueue[Episode], folder: Path) -> None:
    with sync_playwright() as playwright, closing(launch(playwright, None)) as browser, suppress(Empty):
        page = browser.new_page(viewport={"width": 500, "height": 420}, offline=True, locale="en-US")
        while True:
            results.save(folder, play(page, *queue.get_nowait()))


def play_all(episodes: list[Episode], folder: Path, jobs: int) -> list[Result]:
    folder.mkdir(parents=True, exist_ok=True)
    queue: SimpleQueue[Episode] = SimpleQueue()
    for file, seed, policy in episodes:
        kept = results.load(folder, file.stem, seed)
        if kept is None or kept.harness_error:
            queue.put((file, seed, policy))
    print(f"Playing {queue.qsize()} of {len(episodes)} episodes into {folder}", file=sys.stderr)
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for worker in [pool.submit(work, queue, folder) for _ in range(min(jobs, queue.qsize()))]:
                worker.result()
        finally:
            with suppress(Empty):  # After Ctrl-C, each worker stops at the end of its episode.
                while True:
                    queue.get_nowait()
    lost = partial(Result, harness_error="the result was lost")
    return [results.load(folder, file.stem, seed) or lost(file.stem, seed) for file, seed, _ in episodes]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.miniwob", description=__doc__)
    parser.add_argument("tasks", nargs="*", help="default: all 125")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    parser.add_argument("--jobs", type=int, choices=range(1, 9), default=2, help="browsers at once")
    parser.add_argument("--cache", type=Path, default=ROOT / ".cache/miniwob")
    parser.add_argument("--results", type=Path, help="resume from this folder even if the code has changed")
    add_model_flags(parser)
    args = parser.parse_args()
    model = model_from_flags(parser, args)
    pages = task_pages(args.cache)
    tasks = list(dict.fromkeys(args.tasks or pages))
    if unknown := [task for task in tasks if task not in pages]:
        parser.error(f"no such task: {unknown[0]!a}")
    policies: dict[str, Policy] = dict.fromkeys(tasks, partial(ask_model, model)) if model else POLICIES
    seeds = dict.fromkeys(args.seeds)
    episodes = [(pages[task], seed, policies[task]) for seed in seeds for task in tasks if task in policies]
    played = play_all(episodes, args.results or results.results_folder(args.cache, repr(model)), args.jobs)
    solved, text = results.report(tasks, played)
    print(text)
    missed = solved < TARGET and not (model or args.tasks)
    return int(missed or any(result.wrong_reports or result.harness_error for result in played))


if __name__ == "__main__":
    run(main, stopped="Stopped. The same command resumes.")
