from contextlib import closing

import pytest

from support.inspecting import PASSWORD, PHONE, Inspection, ReachableChromium


@pytest.fixture(scope="session")
def inspection(tmp_path_factory, chromium_path, server):
    """One command for the tests that leave it running. It has the named secret `bank`."""
    folder = tmp_path_factory.mktemp("inspection")
    env = {"AXBRIDGE_SECRET_BANK": PASSWORD, "AXBRIDGE_SECRET_BANK_ORIGINS": server.origin}
    browser = ReachableChromium(folder, chromium_path).program
    with closing(Inspection(folder, server.add("<h1>Start</h1>"), "--browser", browser, env=env)) as running:
        yield running
    assert (running.process.returncode, "Traceback" in running.said) == (0, False)


@pytest.fixture
def show(inspection, server):
    """Loads some HTML in the inspected browser."""

    def load(html):
        url = server.add(PHONE + html)
        assert inspection.ask("mode", mode="compact") == {}
        assert "error" not in inspection.ask("act", step={"method": "navigate", "text": url})
        inspection.state(lambda state: state["url"] == url)
        return url

    yield load
    inspection.ask("stop")


@pytest.fixture
def reachable(tmp_path, chromium_path):
    return ReachableChromium(tmp_path, chromium_path)
