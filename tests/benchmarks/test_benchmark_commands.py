"""The benchmarks run at a tiny size and print their tables. No time is asserted."""

import os
import re
import subprocess
import sys

import pytest

from support.toolchain import ROOT

PAIR = r"[\d.]+, [\d.]+"


@pytest.fixture
def benchmark(chromium_path):
    def run(name, *arguments):
        command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
        environment = {**os.environ, "AXBRIDGE_BROWSER": chromium_path}
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=600)

    return run


@pytest.mark.usefixtures("webkit_engine")
def test_peers_are_measured_and_a_saved_page_asks_for_nothing(benchmark, tmp_path, other_server):
    bait = other_server.add("Bait")
    (tmp_path / "shop.html").write_text(
        f"<meta http-equiv=refresh content='0;url={bait}'><link rel=stylesheet href={bait}><h1>Kettles</h1>"
        f"<img src={bait}><iframe src={bait}></iframe><script>location = '{bait}'</script><button>Buy</button>"
    )
    done = benchmark("peers", tmp_path, "--agent-browser", tmp_path / "absent")
    assert done.returncode == 0, done.stderr
    assert "agent-browser not run" in done.stdout
    assert re.search(rf"\| Chromium \| extractor \| {PAIR} \| not run \| [\d.]+ \| – \|", done.stdout)
    assert re.search(rf"\| Chromium, 4× slower \| runtime \| {PAIR} \| not run \| [\d.]+ \| {PAIR} \|", done.stdout)
    assert re.search(rf"\| WebKitGTK \| runtime \| not run \| not run \| [\d.]+ \| {PAIR} \|", done.stdout)
    assert re.search(r"\| `compact` \| \d+ \| [\d.]+ \| not run \| not run \| 1.000, 1.000 \|", done.stdout)
    assert not other_server.requests_for(bait)


def test_scale_gives_growth_and_the_shares_of_partial_reads(benchmark):
    done = benchmark("scale", "--elements=1000", "--runs=1", "--shape=Labelled fields")
    assert done.returncode == 0, done.stderr
    assert re.search(rf"\| Labelled fields( \| {PAIR}, [\d.]+){{4}} \|", done.stdout)
    assert re.search(r"\| Labelled fields( \| [\d.]+%, [\d.]+%, [\d.]+%){2} \|", done.stdout)


def test_fidelity_scores_a_page_and_counts_the_cases_of_a_test_file(benchmark, tmp_path):
    (tmp_path / "shop.html").write_text("<h1>Kettles</h1><button>Buy</button>")
    (tmp_path / "cases.html").write_text(
        "<button data-expectedlabel=Buy>Buy</button><p data-expectedrole=button>No</p><div class=ex-generic>So</div>"
    )
    done = benchmark("fidelity", tmp_path)
    assert done.returncode == 0, done.stderr
    assert "| Score of `full` | 1.000 | 1.000 | 1.000 |" in done.stdout
    assert "| axbridge | 2 of 3 | 0.667 |" in done.stdout


def test_loop_gives_its_five_ratios(benchmark):
    done = benchmark("loop", "--elements=2000", "--runs=1")
    assert done.returncode == 0, done.stderr
    assert len(re.findall(r"\| \d+\.\d\d \|", done.stdout)) == 5


def test_early_gives_a_ratio_for_each_page(benchmark):
    done = benchmark("early", "--runs=1")
    assert done.returncode == 0, done.stderr
    assert re.search(r"\| The demo shop \| [\d.]+ \|", done.stdout)


def test_a_reader_that_serves_its_last_text_again_gets_no_time(playwright_page, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from benchmarks.command import MeasurementError
    from benchmarks.peers.speed import Reader, time_reader

    playwright_page.set_content("<h1>Kettles</h1>")
    kept = playwright_page.inner_text("body")
    with pytest.raises(MeasurementError, match="cache did not show the latest change"):
        time_reader(Reader("cache", lambda: kept), playwright_page.evaluate)


def test_read_is_scored_against_labels(benchmark, tmp_path):
    (tmp_path / "a.html").write_text("<nav>Home</nav><main><h1>Green tea</h1><p>Brew it.</p><p>Buy now</p></main>")
    (tmp_path / "labels.json").write_text('{"a.html": {"half": "one", "keep": "main", "drop": "p + p"}}')
    done = benchmark("read", tmp_path, "--labels", tmp_path / "labels.json")
    assert done.returncode == 0, done.stderr
    assert "| one | `read` | 0.667, 0.667 | 1.000, 1.000 |" in done.stdout
