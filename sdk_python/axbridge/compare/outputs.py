"""The files of a run. Each is whole after every target, so that a run that is cut short leaves its results."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import BridgeError
from .documents import Column, junit, report
from .results import Json


@dataclass(frozen=True)
class Outputs:
    json: Path | None
    junit: Path | None
    html: Path | None

    def refuse_clashes(self, inputs: Sequence[Path]) -> None:
        taken = {path.resolve() for path in inputs}
        for path in filter(None, (self.json, self.junit, self.html)):
            if path.resolve() in taken:
                raise BridgeError("bad_request", f"{path} is already an input or an output of this run")
            if path.exists() and not path.is_file():
                raise BridgeError("bad_request", f"{path} is not a regular file")
            taken.add(path.resolve())

    def save(self, results: Json, columns: Sequence[Mapping[str, Column]]) -> None:
        if self.json:
            _replace(self.json, json.dumps(results, indent=1))
        if self.junit:
            _replace(self.junit, junit(results))
        if self.html:
            _replace(self.html, report(results, columns))


def _replace(path: Path, text: str) -> None:
    final = path.resolve()
    draft = final.with_name(f".{final.name}.part")
    try:
        final.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(f"{text}\n".encode())
            draft.replace(final)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BridgeError("bad_request", f"can't write {path}: {error.strerror}") from None
