import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def stored():
    return Path(__file__).with_name("stored")


@pytest.fixture(scope="session")
def stored_json(stored):
    return lambda name: json.loads((stored / name).read_bytes())


@pytest.fixture(scope="session")
def site(server, stored):
    return server.mount(stored)


@pytest.fixture
def shop(playwright_page, site):
    playwright_page.goto(site + "shop.html")
    return playwright_page


@pytest.fixture(scope="session")
def command(stored):
    """Runs `axbridge` in the folder of stored files, and gives what it printed."""

    def run(*args, status=0):
        words = [sys.executable, "-m", "axbridge", *map(str, args)]
        done = subprocess.run(words, cwd=stored, capture_output=True, encoding="utf-8", timeout=180, check=False)
        assert done.returncode == status, done.stderr
        return done.stdout

    return run
