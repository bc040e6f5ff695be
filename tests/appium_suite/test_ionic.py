"""The Ionic suite through the real server. It also runs, unchanged, on Playwright."""

import json
import subprocess
import sys

from support.toolchain import ROOT


def test_the_ionic_suite_passes(appium_url, chromium_caps, tmp_path):
    caps = tmp_path / "caps.json"
    caps.write_text(json.dumps(chromium_caps))
    options = [f"--axbridge-appium={appium_url}", f"--axbridge-caps={caps}", "--axbridge-reset"]
    subprocess.run([sys.executable, "-m", "pytest", "tests/ionic", *options], cwd=ROOT, check=True)
