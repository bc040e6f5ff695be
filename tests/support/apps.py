"""The small apps in tests/frameworks/apps, each built on a real framework."""

import os
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import pytest

import axbridge
from support.page import Page
from support.toolchain import ROOT, missing

FOLDER = ROOT / "tests/frameworks"
_HTML = """<!doctype html><meta charset=utf-8><meta name=viewport content="width=device-width"><title>{name}</title>
<link rel=stylesheet href={name}.css><style>main > form > label {{ display: block }}</style>
<main></main><script src={name}.js></script>"""


def bundle(sources: list[Path], out: Path) -> None:
    """They may import any of the frameworks."""
    esbuild = FOLDER / "node_modules/.bin/esbuild"
    if not esbuild.exists():
        missing("The set of frameworks")
    flags = ["--bundle", "--minify", "--jsx=automatic", "--target=chrome69", "--log-level=error"]
    environment = {**os.environ, "NODE_PATH": str(FOLDER / "node_modules")}
    subprocess.run([esbuild, *sources, *flags, f"--outdir={out}"], check=True, env=environment)


def build(out: Path) -> None:
    """Bundle each app, with a page to show it."""
    sources = sorted((FOLDER / "apps").iterdir())
    bundle(sources, out)
    for source in sources:
        (out / f"{source.stem}.html").write_text(_HTML.format(name=source.stem), encoding="utf-8")


class App:
    """An app on show: a view to act through, and the framework's own state to check against."""

    def __init__(self, page: Page, base_url: str, name: str, **query: str) -> None:
        self.page = page.goto(f"{base_url}{name}.html?{urlencode(query)}")
        page.wait_until("window.state")
        self.view = axbridge.attach(page.evaluate)

    @property
    def state(self) -> Any:
        return self.page.value("state()")

    def find(self, role: str, name: str | None = None) -> axbridge.Node:
        return self.view.snapshot().find(role, name)

    def refusal(self, action: str, node: axbridge.Node | str, *arguments: object) -> tuple[str, str | None]:
        """Run an action that must fail, and give its code and whether it dispatched events."""
        with pytest.raises(axbridge.BridgeError) as caught:
            getattr(self.view, action)(node, *arguments)
        return caught.value.code, caught.value.dispatched
