"""index-ai's ladder: tokens and citation rate for each way to read a site. See docs/reference/index-ai.md."""

import argparse
import json
import sys
from pathlib import Path
from statistics import mean
from typing import Any

from publish import Publisher, publishing
from readers import READERS
from shops import make_shop

from axbridge import BridgeError
from axbridge.render.tokens import ESTIMATE, TokenCounter

FORMAT_VERSION = 1
Run = dict[str, Any]


def tokens(text: str) -> int:
    """NFC characters / 4, as index-ai's own benchmark counts."""
    return TokenCounter({}).count(text)[ESTIMATE]


def measure(publisher: Publisher, seed: int) -> list[Run]:
    publisher.shop, questions = make_shop(seed)
    runs = []
    for name, reader in READERS.items():
        for question, answers in questions:
            publisher.sent.clear()
            run: Run = {"reader": name, "kind": question.kind}
            try:
                read = "\n".join(reader(publisher.url, question))
            except BridgeError as error:
                # The product failed the task. Any other exception is the harness's, and stops the run.
                read, run["error"] = "", str(error)
            cited = all(answer in read for answer in answers)
            runs.append(run | {"cited": cited, "read": tokens(read), "fetched": tokens(publisher.sent.decode())})
    return runs


def saved_runs(path: Path) -> list[Run] | None:
    """None for a site that is still to do, or whose file was cut short."""
    try:
        saved = json.loads(path.read_bytes())
        return saved["runs"] if saved["v"] == FORMAT_VERSION else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def table(runs: list[Run]) -> str:
    kinds = list(dict.fromkeys(run["kind"] for run in runs))
    rows = [["Reader", "Read", "Fetched", "Cited", *kinds, "Errors"], ["---"] * (len(kinds) + 5)]
    for name in READERS:
        own = [run for run in runs if run["reader"] == name]
        costs = [f"{mean(run[key] for run in own):,.0f}" for key in ("read", "fetched")]
        groups = [own, *([run for run in own if run["kind"] == kind] for kind in kinds)]
        rates = [f"{mean(run['cited'] for run in group):.0%}" for group in groups]
        rows.append([name, *costs, *rates, str(sum("error" in run for run in own))])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sites", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="the first site's seed")
    parser.add_argument("--out", type=Path, default=Path(".cache/index-ai"), help="sites saved here are not run again")
    options = parser.parse_args()
    if options.sites < 1:
        parser.error("--sites must be 1 or more")
    options.out.mkdir(parents=True, exist_ok=True)
    runs = []
    with publishing() as publisher:
        for seed in range(options.seed, options.seed + options.sites):
            path = options.out / f"site-{seed}.json"
            if (done := saved_runs(path)) is None:
                print(f"site {seed}", file=sys.stderr)
                done = measure(publisher, seed)
                path.write_text(json.dumps({"v": FORMAT_VERSION, "runs": done}))
            runs += done
    print(table(runs))


if __name__ == "__main__":
    main()
