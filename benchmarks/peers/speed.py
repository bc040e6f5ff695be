"""Time the ways to read a page, each on a load of its own."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

import axbridge
from axbridge.model.generated.options import SnapshotOptions

from ..command import MeasurementError
from ..tab import result_of

Evaluate = Callable[[str], str]

UNCUT: SnapshotOptions = {"mode": "compact", "format": "text", "max_text_length": 0}
_CHANGE = """(label => {
  const probe = window.axProbe = window.axProbe || document.body.appendChild(document.createElement('button'));
  probe.style.cssText = 'position: fixed; top: 0; left: 0; display: block; visibility: visible';
  probe.textContent = label;
  return String(probe.offsetTop);
})"""
_FLOOR = """(() => {
  let seen = 0;
  for (const pending = [document.documentElement]; pending.length; ) {
    const element = pending.pop(), style = getComputedStyle(element);
    if (style.display == 'none') continue;
    seen += style.visibility.length + style.cursor.length;
    for (let child = element.firstElementChild; child; child = child.nextElementSibling) pending.push(child);
  }
  return String(seen);
})()"""


@dataclass(frozen=True)
class Reader:
    name: str
    read: Callable[[], str]
    install: Callable[[], object] = lambda: None
    """What a new document needs first. It counts towards the first call."""
    repeats: int = 3


@dataclass(frozen=True)
class Timing:
    first: float
    repeated: float
    text: str
    """What the first call gave, before the page was changed."""


def own_readers(evaluate: Evaluate) -> list[Reader]:
    extractor, runtime = axbridge.create_extractor_script(**UNCUT), axbridge.create_runtime_script()
    call = axbridge.create_call_script("snapshot", **UNCUT)
    return [
        Reader("extractor", lambda: result_of(evaluate(extractor))["text"]),
        Reader("runtime", lambda: result_of(evaluate(call))["text"], lambda: evaluate(runtime)),
    ]


def time_reader(reader: Reader, evaluate: Evaluate) -> Timing:
    """On a page that was just loaded. Each repeated call must show the change that was made before it."""
    start = time.perf_counter()
    reader.install()
    text = reader.read()
    first = time.perf_counter() - start
    times = []
    for number in range(reader.repeats):
        label = f"AXPROBE{number}"
        evaluate(f"{_CHANGE}('{label}')")
        seconds, again = _timed(reader.read)
        if label not in again:
            raise MeasurementError(f"{reader.name} did not show the latest change to the page")
        times.append(seconds)
    return Timing(first, statistics.median(times), text)


def time_floor(evaluate: Evaluate) -> float:
    """The least that any script must do: read the style of each rendered element once."""
    return statistics.median(_timed(lambda: evaluate(_FLOOR))[0] for _ in range(3))


def _timed(call: Callable[[], str]) -> tuple[float, str]:
    start = time.perf_counter()
    text = call()
    return time.perf_counter() - start, text
