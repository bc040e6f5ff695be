"""`axbridge compare`."""

from __future__ import annotations

import copy
import re
import shutil
import signal
import sys
from collections.abc import Sequence
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from ..basics.timeouts import DEFAULT_TIMEOUT, checked_timeout
from ..browser.find import find_browser
from ..compare.documents import Column, columns_of
from ..compare.outputs import Outputs
from ..compare.results import Json, record, results
from ..compare.run import read_sides
from ..compare.sides import SIDES, Settings, WebView
from ..compare.table import table
from ..compare.targets import MAX_BYTES, Entry, read_targets
from ..errors import BridgeError, excerpt, missing_extra
from ..loading.text import read_unicode
from ..render.tokens import TokenCounter
from . import exits
from .live import browser_option, first_device
from .output import printable, write_json, write_result

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("compare")
@click.argument("targets", metavar="URL|FILE|LIST.json...", nargs=-1, required=True)
@click.option("--appium", metavar="URL", help="The Appium server for the WebView side.")
@click.option("--caps", type=_FILE, help="Its capabilities file. The first device is used.")
@click.option("--reference", type=click.Choice(("chromium", "agent-browser")), help="chromium by default.")
@click.option("--agent-browser", metavar="PATH", help="That program, if not on PATH. Makes it the reference.")
@browser_option
@click.option("--judge", type=click.Choice(SIDES), help="The side that gates judge: webview if it runs, else desktop.")
@click.option("--floor", default=0.95, show_default=True, help="A gate's least agent score and actionable recall.")
@click.option("--viewport", metavar="WxH|webview", help="A size to share, or the WebView's. Else 1280x800 on desktop.")
@click.option("--setup", type=_FILE, help="JavaScript to run in each live page before it is read.")
@click.option("--timeout", default=DEFAULT_TIMEOUT, show_default=True, help="Seconds for each load and each read.")
@click.option("--offline", is_flag=True, help="Block requests outside each page's own origin or folder.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="The loopback port that serves files.")
@click.option("--json", "json_file", type=_FILE, help="Save the results here; - prints them in place of the table.")
@click.option("--junit", type=_FILE, help="Save JUnit XML here.")
@click.option("--html", type=_FILE, help="Save the report here.")
def command(
    targets: tuple[str, ...], floor: float, json_file: Path | None, junit: Path | None, html: Path | None, **flags: Any
) -> None:
    """Score a page's WebView, desktop and static trees against the browser's own."""
    if not 0 <= floor <= 1:
        raise BridgeError("bad_request", f"--floor must be from 0 to 1, not {floor:g}")
    entries, settings = read_targets(targets, floor), _settings(pictures=html is not None, **flags)
    if settings.offline and settings.appium and not all(entry.target.file for entry in entries):
        raise BridgeError("bad_request", "--offline can't block a WebView's requests for a URL; give saved files")
    prints_json = json_file == Path("-")
    outputs = Outputs(None if prints_json else json_file, junit, html)
    inputs = [*map(Path, targets), *(entry.target.file for entry in entries), flags["caps"], flags["setup"]]
    outputs.refuse_clashes(list(filter(None, inputs)))

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    found, interrupted = _run(entries, settings, outputs)
    if prints_json:
        write_json(found, None)
    else:
        write_result("\n".join(map(printable, table(found))), None)
    status = exits.OTHER if found["summary"]["failed"] else 0
    click.get_current_context().exit(exits.INTERRUPTED if interrupted else status)


def _run(entries: Sequence[Entry], settings: Settings, outputs: Outputs) -> tuple[Json, bool]:
    counter = TokenCounter.load(download=not settings.offline)
    records: list[Json] = []
    columns: list[dict[str, Column]] = []

    def save() -> Json:
        found = results(records, len(entries), settings, counter)
        outputs.save(found, columns)
        return found

    def name(entry: Entry | None) -> str | None:
        return printable(entry.name[-40:]) if entry else None

    found = save()
    try:
        with closing(WebView(settings)) as webview:
            if settings.appium:
                webview.open()  # A server or device that is not there ends the run at once, with its cause.
            with click.progressbar(
                entries, label="Comparing", file=sys.stderr, show_pos=True, item_show_func=name
            ) as bar:
                for entry in bar:
                    readings = read_sides(entry.target, settings, webview)
                    columns.append(columns_of(readings, settings) if outputs.html else {})
                    records.append(record(entry, readings, settings, counter))
                    found = save()
    except KeyboardInterrupt:
        return save(), True
    return found, False


def _settings(
    appium: str | None,
    caps: Path | None,
    reference: str | None,
    agent_browser: str | None,
    judge: str | None,
    viewport: str | None,
    setup: Path | None,
    timeout: float,
    **plain: Any,
) -> Settings:
    if bool(appium) != bool(caps):
        raise BridgeError("bad_request", "--appium and --caps go together")
    if not appium and "webview" in (judge, viewport):
        raise BridgeError("bad_request", "the webview side needs --appium and --caps")
    if not find_spec("playwright"):
        raise missing_extra("playwright")
    if plain["browser"]:
        find_browser(plain["browser"])
    sides = SIDES if appium else SIDES[1:]
    size = None if viewport in (None, "webview") else _size(str(viewport))
    return Settings(
        sides=sides,
        judged=judge or sides[0],
        timeout=checked_timeout(timeout),
        appium=appium or "",
        capabilities=_resized(first_device(caps), size) if caps else {},
        agent_browser=_agent_browser(reference, agent_browser),
        viewport=size,
        follow_webview=viewport == "webview",
        setup=read_unicode(setup, MAX_BYTES) if setup else "",
        **plain,
    )


def _size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([1-9][0-9]{1,3})[xX×]([1-9][0-9]{1,3})", text)):
        raise BridgeError("bad_request", f"--viewport must be a size such as 390x844, or webview, not {excerpt(text)}")
    return int(match[1]), int(match[2])


def _resized(capabilities: Json, size: tuple[int, int] | None) -> Json:
    """Only an emulated screen can be given a size."""
    resized = copy.deepcopy(capabilities)
    match size, resized:
        case (width, height), {"goog:chromeOptions": {"mobileEmulation": {"deviceMetrics": dict(metrics)}}}:
            metrics.update(width=width, height=height)
    return resized


def _agent_browser(reference: str | None, program: str | None) -> str | None:
    if reference == "chromium" and program:
        raise BridgeError("bad_request", "--agent-browser doesn't go with --reference chromium")
    if reference != "agent-browser" and not program:
        return None
    if path := shutil.which(program or "agent-browser"):
        return path
    raise BridgeError(
        "bad_request", f"found no program {program or 'agent-browser'}; run: npm install -g agent-browser"
    )
