"""The ladder benchmark runs, tells a miss from a citation, and resumes."""

import json
import subprocess
import sys
from pathlib import Path

RUN = Path(__file__).parents[2] / "benchmarks/index_ai/run.py"


def test_one_site_is_measured_and_a_saved_one_is_kept(tmp_path):
    saved = json.dumps({"v": 1, "runs": []})
    (tmp_path / "site-0.json").write_text(saved)
    subprocess.run([sys.executable, RUN, "--sites=2", f"--out={tmp_path}"], check=True, capture_output=True)
    assert (tmp_path / "site-0.json").read_text() == saved
    runs = json.loads((tmp_path / "site-1.json").read_text())["runs"]
    assert not [run for run in runs if "error" in run]
    assert [run["kind"] for run in runs if run["reader"] == "level 1" and run["cited"]] == ["identity", "freshness"]
    assert [run["cited"] for run in runs if run["reader"] == "level 3"] == [True] * 5
