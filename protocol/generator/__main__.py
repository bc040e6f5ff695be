"""`python -m protocol.generator [--check] STAGE`. `make generate` runs both stages, with the bundler between them."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from . import dart, docs, kotlin, npm, python, schema, swift, typescript
from .model import ROOT, DefinitionError, Protocol, load

Outputs = Callable[[Protocol], dict[str, str]]

# Each gives texts by their paths from the project's root. The hosts come second because some embed the bundle.
LANGUAGES: dict[str, list[Outputs]] = {
    "runtime": [docs.outputs, typescript.outputs],
    "hosts": [
        dart.outputs,
        kotlin.outputs,
        npm.outputs,
        schema.outputs,
        python.outputs,
        swift.outputs,
    ],
}


def leftovers(paths: set[Path]) -> set[Path]:
    """Files in a folder of generated files that nothing generates any longer."""
    folders = {path.parent for path in paths if path.parent.name.lower() == "generated"}
    return {path for folder in folders for path in folder.glob("*.*")} - paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", choices=LANGUAGES)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    arguments = parser.parse_args()
    try:
        protocol = load().for_hosts() if arguments.stage == "hosts" else load()
    except DefinitionError as error:
        sys.exit(f"protocol: {error}")
    files = {
        ROOT / path: text.encode() for outputs in LANGUAGES[arguments.stage] for path, text in outputs(protocol).items()
    }
    stale = {path for path, content in files.items() if not path.exists() or path.read_bytes() != content}
    unwanted = leftovers(set(files))
    if arguments.check and (stale or unwanted):
        sys.exit(
            "\n".join(f"{path.relative_to(ROOT)} is stale: run make generate" for path in sorted(stale | unwanted))
        )
    for path in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files[path])
    for path in unwanted:
        path.unlink()


if __name__ == "__main__":
    main()
