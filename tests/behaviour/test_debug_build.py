"""The readable build is the same runtime."""

import subprocess

from support.page import Page
from support.toolchain import ROOT
from support.wire import result_of


def test_the_debug_build_is_readable_and_reads_the_same(page: Page, tmp_path) -> None:
    subprocess.run(["node", ROOT / "bridges/js/build/index.js", "--debug", "--out", tmp_path], check=True)
    bundle = (tmp_path / "runtime.js").read_text(encoding="utf-8")
    assert "function takeSnapshot(options)" in bundle
    page.load("<h1>Cart</h1><button>Pay</button>")
    assert result_of(page.evaluate(f"({bundle})('snapshot', {{}})")) == page.result()
