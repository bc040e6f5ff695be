"""Write the steps as one HTML page. Every text and picture passes through here, and loses its secrets."""

from __future__ import annotations

import io
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from ..errors import BridgeError
from ..render.html import TEMPLATES
from ..secrets.addresses import hide_parameters
from ..secrets.literals import hider, without_literals
from ..session.masking import Capture
from ..session.secrets import KNOWN, Secrets
from ..snapshots.marks import opened
from .sources import Source
from .steps import Step

_PICTURE_SCALE = 1.5
_WIDEST_PICTURE = 1280
_JPEG_QUALITY = 80
_BRIEF = 120
_MAX_TEXT = 20_000
_ERROR_NOTE = "-- Page error (untrusted text): "
_REDACTED_LATER = "`redact` was given to a later snapshot, and not to the view"


@dataclass(repr=False)
class Run:
    title: str
    date: datetime
    started: float
    earlier_errors: list[str]
    steps: Sequence[Step] = ()
    """The last is the look at the end."""
    failure: str = ""
    failed_at: Sequence[Source] = ()
    errors_came_late: bool = False
    secrets: set[str] = field(default_factory=set)
    """Secrets that neither the view nor the steps know of."""


class Report:
    def __init__(self, run: Run, secrets: Secrets) -> None:
        self._run = run
        values = {*KNOWN, *secrets.values(), *run.secrets}.union(*(step.secrets() for step in run.steps))
        self._hide_values = hider(values)
        self._redacted = set(secrets.redacted)
        self._outcomes_are_safe = self._redacted <= set(secrets.params.get("redact", ()))

    def hide(self, text: str) -> str:
        return hide_parameters(self._hide_values(text))

    def page_errors(self) -> list[tuple[int, str]]:
        """Each with the number of its step."""
        return [(number, self.hide(line)) for number, step in enumerate(self._run.steps, 1) for line in step.errors]

    def html(self) -> str:
        run = self._run
        steps = [self._step(number, step) for number, step in enumerate(run.steps, 1)]
        culprits = (number for number, step in enumerate(run.steps, 1) if step.failure and step.failure in run.failure)
        culprit = max(culprits, default=None)
        return TEMPLATES.get_template("trace/trace.html.j2").render(
            title=self.hide(run.title),
            date=run.date.strftime("%Y-%m-%d %H:%M:%S %Z"),
            seconds=run.steps[-1].started - run.started,
            failure=self._long_text(run.failure),
            failed_at=self._sources(run.failed_at, run.steps[culprit - 1].secrets() if culprit else ()),
            culprit=culprit,
            steps=steps,
            errors=self.page_errors(),
            earlier_errors=[self.hide(line) for line in run.earlier_errors],
            errors_came_late=run.errors_came_late,
        )

    def _step(self, number: int, step: Step) -> dict[str, Any]:
        lines = step.lines
        if lines and step.kind != "end" and not self._outcomes_are_safe:
            lines = f"-- Left out, because {_REDACTED_LATER} --"
        return {
            "number": number,
            "kind": step.kind,
            "title": self._long_text(step.title(self.hide)),
            "brief": self.hide(step.brief(self.hide))[:_BRIEF],
            "sources": self._sources(step.sources, step.secrets()),
            "at": step.started - self._run.started,
            "seconds": step.seconds,
            "effect": self.hide(step.effect),
            "lines": [line for line in self.hide(lines).split("\n") if line and not line.startswith(_ERROR_NOTE)],
            "failure": self._long_text(step.failure),
            "errors": [self.hide(line) for line in step.errors],
            "is_before": step.is_picture_before,
            **self._picture(step),
        }

    def _picture(self, step: Step) -> dict[str, Any]:
        picture, why_not = step.picture, step.why_no_picture
        if picture and not self._redacted <= set(picture.redacted):
            picture, why_not = None, _REDACTED_LATER
        try:
            if picture:
                image, size = _smaller(picture.masked(self._hide_values), picture)
                return {"image": image, "size": size, "marks": picture.marks}
        except BridgeError as error:
            why_not = error.message
        return {"image": None, "why_not": self.hide(why_not)}

    def _sources(self, sources: Sequence[Source], entered: Collection[str]) -> list[Source]:
        """Hide secrets in source lines. In the line that enters one, it is hidden however short it is."""
        return [source._replace(code=self.hide(without_literals(source.code, entered))) for source in sources]

    def _long_text(self, text: str) -> str:
        text = self.hide(text)
        return text if len(text) <= _MAX_TEXT else f"{text[:_MAX_TEXT]}… and {len(text) - _MAX_TEXT} more characters"


def _smaller(png: bytes, picture: Capture) -> tuple[bytes, tuple[float, float]]:
    """The image, and the size that it shows in CSS pixels. Without Pillow it stays as it is."""
    width, height = (int.from_bytes(png[at : at + 4], "big") for at in (16, 20))
    if not (width and height):
        raise BridgeError("bad_request", "the screenshot is not a readable PNG")
    size = picture.width, picture.width * height / width
    try:
        image = opened(png)
    except BridgeError as error:
        if error.code == "unsupported":
            return png, size
        raise
    image.thumbnail((min(picture.width * _PICTURE_SCALE, _WIDEST_PICTURE), height))
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=_JPEG_QUALITY)
    return jpeg.getvalue(), size
