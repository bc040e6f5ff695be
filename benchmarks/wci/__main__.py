"""Measure how well each view of a WCI scenario shows its target: python -m benchmarks.wci [FOLDER]."""

from __future__ import annotations

import argparse
import contextlib
import hashlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Error, Page

import axbridge
from axbridge.agent import EndpointError
from axbridge.browser.launch import launched_page
from axbridge.loading.saved_pages import read_page
from axbridge.render.tokens import ESTIMATE, TokenCounter

from .. import ROOT
from ..corpus import CORPUS
from ..model import Model, add_model_flags, first_object, model_from_flags, untrusted
from . import scorer
from .dom import elements
from .report import Row, table
from .views import View, annotated_views, raw_views

_VIEWS = ("raw HTML", "DOM outline", "50 controls", "WCI full", "WCI grounding")
_VIEWS_OF_OURS = ("axbridge interactive", "axbridge ground")
_URL = "http://127.0.0.1/"  # Answered in the browser: nothing is sent.
_SYSTEM = (
    "Plan how to reach the goal on the page, and name the one control that completes it. Answer with JSON alone: "
    '{{"actions": [{{"type": "{types}", "step": "...", "target": "..."}}], "final_action": "..."}}. '
    "Name a control by its {handle}."
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.wci", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=CORPUS / "wci", help="holds a folder for each scenario")
    parser.add_argument("--scenario", action="append", help="only this one; may be repeated")
    parser.add_argument("--view", action="append", choices=_VIEWS + _VIEWS_OF_OURS, help="only this one; likewise")
    parser.add_argument("--max-chars", type=int, default=2400, help="the budget of axbridge's ranked view")
    parser.add_argument("--seed", type=int, default=0, help="for the pages' Math.random, and the model")
    parser.add_argument("--out", type=Path, default=ROOT / ".cache/wci", help="results to resume from")
    parser.add_argument("--offline", action="store_true", help="estimate tokens if tiktoken's data isn't cached")
    add_model_flags(parser)
    args = parser.parse_args()
    model = model_from_flags(parser, args, args.seed)
    found = {task.parent.name: task.parent for task in sorted(args.folder.glob("*/task.json"))}
    if not found:
        parser.error(f"{args.folder} holds no scenarios")
    if missing := [name for name in args.scenario or () if name not in found]:
        parser.error(f"{args.folder} has no such scenario: {missing[0]!a}")
    try:
        return _run([found[name] for name in args.scenario or found], args, model)
    except (axbridge.BridgeError, OSError) as error:
        parser.error(str(error))


def _run(folders: list[Path], args: argparse.Namespace, model: Model | None) -> int:
    counter = TokenCounter.load(download=not args.offline)
    settings = (args.seed, args.max_chars, model, bool(counter.note))
    package = Path(axbridge.__file__).parent
    code = sorted([*package.glob("grounding/*"), *package.glob("data/*"), *Path(__file__).parent.glob("*")])
    run = _digest(repr(settings), [file for file in code if file.suffix in (".py", ".js")])
    args.out.mkdir(parents=True, exist_ok=True)
    rows: dict[str, list[Row]] = {name: [] for name in args.view or _VIEWS + _VIEWS_OF_OURS}
    failures = []
    with launched_page("phone", args=["--host-resolver-rules=MAP * ~NOTFOUND"]) as page:
        page.add_init_script(
            f"{{let s = {args.seed % 2**31}; Math.random = () => (s = (s * 69069 + 1) % 2**32) / 2**32}}"
        )
        for folder in folders:
            print(folder.name, file=sys.stderr)
            file = args.out / f"{folder.name}-{_digest(run, sorted(folder.glob('*.*')))}.json"
            done = _stored(file)
            try:
                for name, row in _measure(page, folder, set(rows) - set(done), args.max_chars, counter, model):
                    if "failure" in row:
                        failures.append(f"{folder.name}, {name}: {row['failure']}")
                    else:
                        done[name] = row
                        file.write_text(json.dumps({"version": 1, "views": done}))
            except (scorer.ScenarioError, axbridge.BridgeError, Error) as error:
                failures.append(f"{folder.name}: {str(error)[:200]!a}")
            for name in rows.keys() & done.keys():
                rows[name].append(done[name] | {"scenario": folder.name})
    print(table({name: scored for name, scored in rows.items() if scored}, bool(model)))
    print(f"\n{counter.note or 'Tokens are o200k_base.'}")
    for name in sorted(rows.keys() & _VIEWS_OF_OURS):
        lost = [row["scenario"] for row in rows[name] if row["visible"] and not row["rank"]]
        print(f"Visible targets not in {name}: {', '.join(lost) or 'none'}")
    print(f"Harness failures, not scored: {len(failures)}", *failures, sep="\n")
    return 1 if failures else 0


def _measure(
    page: Page, folder: Path, wanted: set[str], max_chars: int, counter: TokenCounter, model: Model | None
) -> Iterator[tuple[str, Row]]:
    goal = scorer.goal_of(folder)
    for annotated in sorted({name.startswith("WCI") for name in wanted}):
        html = read_page(folder / ("annotated.html" if annotated else "raw.html"))
        _show(page, html)
        dom = elements(page)
        views = annotated_views(page) if annotated else raw_views(page, html, dom, goal, max_chars)
        key = scorer.key_of(folder, page, annotated)
        if len(elements(page)) != len(dom):
            raise scorer.ScenarioError("the page changed while it was read")
        for name in sorted(wanted & views.keys()):
            view = views[name]
            counts = counter.count(view.text)
            row = scorer.measure(view, key, dom, goal) | {"tokens": counts.get("o200k_base", counts.get(ESTIMATE))}
            try:
                answer = _ask(model, goal, view) if model else None
            except EndpointError as error:
                yield name, {"failure": str(error)}
                continue
            if answer is not None:
                row |= scorer.grade(first_object(answer), view, key, page) | {"answer": answer}
            yield name, row


def _show(page: Page, html: str) -> None:
    page.unroute_all()
    page.route("**/*", lambda route: route.abort())
    page.route(_URL, lambda route: route.fulfill(body=html, content_type="text/html; charset=utf-8"))
    page.goto(_URL)


def _ask(model: Model, goal: str, view: View) -> str:
    system = _SYSTEM.format(types="|".join(scorer.STEP_TYPES), handle=view.handle)
    return model.ask(system, f"{untrusted(view.text)}\n\nGoal: {goal}")


def _digest(start: str, files: list[Path]) -> str:
    """Results are reused only for the same settings, code and scenario."""
    return hashlib.sha256(b"".join([start.encode(), *(file.read_bytes() for file in files)])).hexdigest()[:12]


def _stored(file: Path) -> dict[str, Row]:
    with contextlib.suppress(OSError, ValueError):  # Not run yet, or interrupted as it was written.
        return dict(json.loads(file.read_text())["views"])
    return {}


if __name__ == "__main__":
    sys.exit(main())
