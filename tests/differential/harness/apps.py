"""Bundles the apps and serves them."""

import subprocess
from pathlib import Path

from support.server import Server
from support.toolchain import missing

_FOLDER = Path(__file__).parent.parent
_FLAGS = ["--bundle", "--minify", "--jsx=automatic", "--log-level=error", "--define:global=window"]
# A move to a fragment reports the state. It does so before the app hears of it, because that closes some pop-ups.
_HTML = """<!doctype html><html lang=en><meta charset=utf-8><title>{app}</title>
<meta name=viewport content="width=device-width, initial-scale=1">
<style>body {{ margin: 0; font-family: sans-serif }}</style><link rel=stylesheet href={app}.css>
<main></main>
<script>onpopstate = () => {{
  const request = new XMLHttpRequest();
  request.open("POST", "/state", false);
  request.send(JSON.stringify(state()));
}}</script>
<script src={app}.js></script>"""


class Apps:
    """Each app is bundled on first use. With `--minify`, esbuild picks the libraries' production builds."""

    def __init__(self, server: Server, out: Path) -> None:
        self._esbuild = _FOLDER / "node_modules/.bin/esbuild"
        if not self._esbuild.exists():
            missing("The set of UI libraries")
        self._out = out
        self._base = server.mount(out)
        server.add("done", "/slow", delay=0.4)

    def url(self, app: str, screen: str) -> str:
        html = self._out / f"{app}.html"
        if not html.exists():
            (source,) = (_FOLDER / "apps").glob(f"{app}.js*")
            subprocess.run([self._esbuild, source, *_FLAGS, f"--outdir={self._out}"], check=True)
            html.write_text(_HTML.format(app=app), encoding="utf-8")
        return f"{self._base}{app}.html?{screen}"
