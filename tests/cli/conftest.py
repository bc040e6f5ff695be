import subprocess
import sys

import pytest


@pytest.fixture
def cli():
    """Runs the real command, and checks that it never ends in a traceback."""

    def run(*args):
        command = [sys.executable, "-m", "axbridge", *map(str, args)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
