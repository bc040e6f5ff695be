from pathlib import Path

import pytest

from axbridge import BridgeError
from axbridge.browser.find import find_browser

pytestmark = pytest.mark.skipif(Path("/Applications").exists(), reason="a browser in /Applications can't be hidden")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Hides this machine's browsers, and puts empty stand-in programs in the places that are searched."""
    monkeypatch.delenv("AXBRIDGE_BROWSER", raising=False)
    for name in ("PATH", "HOME", "PROGRAMFILES"):
        monkeypatch.setenv(name, str(tmp_path))

    def make(relative):
        path = tmp_path / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o755)
        return str(path)

    return make


@pytest.mark.parametrize(
    "place",
    [
        "google-chrome",
        "Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "Google/Chrome/Application/chrome.exe",
    ],
)
def test_an_installed_browser_comes_before_playwrights(install, place):
    own = install("cache/own")
    assert find_browser(fallback=own) == own
    assert install(place) == find_browser(fallback=own)


def test_the_flag_beats_the_variable_which_beats_the_search(install, monkeypatch):
    install("chromium")
    flag, variable = install("a/flag"), install("a/variable")
    monkeypatch.setenv("AXBRIDGE_BROWSER", variable)
    assert (find_browser(flag), find_browser()) == (flag, variable)


@pytest.mark.usefixtures("install")
def test_with_no_browser_the_error_says_how_to_get_one(tmp_path):
    with pytest.raises(BridgeError, match="playwright install chromium"):
        find_browser(fallback=str(tmp_path / "never-downloaded"))
