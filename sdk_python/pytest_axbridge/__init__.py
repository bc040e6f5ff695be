"""The pytest plugin. pytest loads it in every project, so it imports axbridge only once a fixture is used."""

from __future__ import annotations

import itertools
import os
import sys
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from axbridge import Secret, View
    from axbridge.testing import Trace

    from ._evidence import Evidence
    from ._sessions import Sessions

_SETTINGS = {
    "appium": ("URL", "the Appium server, Selenium Grid or device cloud (default: Playwright, no server)"),
    "caps": ("FILE", "the capabilities: one device, or a list with one for each xdist worker"),
    "base_url": ("URL", "what an address such as /cart is relative to"),
    "device": ("NAME", "the device that Playwright emulates (default: phone)"),
    "browser": ("PATH", "the Chromium that Playwright starts (default: an installed one)"),
    "artifacts": ("DIR", "where a failed test's trace, tree and screenshot go (default: axbridge-artifacts)"),
    "trace": ("WHEN", "which tests get a trace: failure (the default), always or off"),
}
_SWITCHES = {
    "headed": "show the browser that Playwright starts",
    "reset": "with Appium, clear the page's cookies and storage after each test, and start it again",
}
_SELECTORS = {
    "redact": "a selector for more elements to treat as secret",
    "reveal": "a selector for fields to show although they look secret",
}
# No stash here, and an old-style hook wrapper below: a project that never uses the plugin may have pytest 6.
_running: dict[pytest.Item, Evidence] = {}
_devices: dict[object, int] = {}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("axbridge")
    for name, (metavar, meaning) in _SETTINGS.items():
        group.addoption(f"--axbridge-{name.replace('_', '-')}", metavar=metavar, help=meaning)
        parser.addini(f"axbridge_{name}", meaning)
    for name, meaning in _SWITCHES.items():
        group.addoption(f"--axbridge-{name}", action="store_true", help=meaning)
        parser.addini(f"axbridge_{name}", meaning, type="bool")
    parser.addini("axbridge_frame_origins", "the origins whose frames join the tree", type="args")
    for name, meaning in _SELECTORS.items():
        group.addoption(f"--axbridge-{name}", metavar="SELECTOR", action="append", help=f"{meaning}; may be repeated")
        parser.addini(f"axbridge_{name}", f"{meaning}, one a line", type="linelist")
    group.addoption("--axbridge-update", action="store_true", help="write the baselines that are missing or differ")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("axbridge_update"):
        patch = pytest.MonkeyPatch()
        patch.setenv("AXBRIDGE_UPDATE", "1")
        config.add_cleanup(patch.undo)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    """Give an xdist worker the first free device. Its id won't do: one that replaces a crashed worker has a new id."""
    free = next(index for index in itertools.count() if index not in _devices.values())
    _devices[node] = node.workerinput["axbridge_device"] = free


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node: Any) -> None:
    _devices.pop(node, None)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
    outcome = yield
    report = outcome.get_result()
    if item in _running:
        _running[item].add_to(report, call.excinfo.value if call.excinfo else None)
    if call.excinfo and "axbridge" in sys.modules:
        from ._reports import scrub_report

        scrub_report(report, call.excinfo.value)


@pytest.fixture(scope="session")
def _axbridge_sessions(pytestconfig: pytest.Config) -> Iterator[Sessions]:
    from ._sessions import Sessions

    with _plain_errors(), closing(Sessions(pytestconfig)) as sessions:
        sessions.connect()
        yield sessions


@pytest.fixture
def axbridge_session(request: pytest.FixtureRequest, _axbridge_sessions: Sessions) -> Iterator[Any]:
    """This worker's Appium driver if capabilities are given, else a new Playwright page."""
    with _plain_errors(), _axbridge_sessions.for_test(request) as session:
        yield session


@pytest.fixture
def axbridge_secrets() -> dict[str, Secret]:
    """The secrets that `axbridge_view` can fill by name: those in the environment, unless you override this."""
    from axbridge.secrets.secret import take_secrets

    with _plain_errors():
        return take_secrets(dict(os.environ))


@pytest.fixture
def axbridge_base_url(pytestconfig: pytest.Config) -> str | None:
    """The base URL of `axbridge_view`: that of --axbridge-base-url, unless you override this."""
    from ._settings import setting

    return setting(pytestconfig, "base_url")


@pytest.fixture
def axbridge_view(
    request: pytest.FixtureRequest,
    axbridge_session: Any,
    axbridge_secrets: dict[str, Secret],
    axbridge_base_url: str | None,
) -> Iterator[View]:
    """A view of `axbridge_session`. If the test fails, its trace, its tree and a screenshot are saved."""
    from axbridge import attach

    from ._evidence import Evidence
    from ._reset import reset_afterwards
    from ._settings import is_on, list_setting

    settings: dict[str, Any] = {name: list_setting(request.config, name) for name in _SELECTORS}
    settings["frame_origins"] = request.config.getini("axbridge_frame_origins")
    with (
        _plain_errors(),
        attach(axbridge_session, secrets=axbridge_secrets, base_url=axbridge_base_url, **settings) as view,
        reset_afterwards(view, axbridge_base_url) if is_on(request.config, "reset") else nullcontext(),
    ):
        _running[request.node] = Evidence(request.node, view)
        yield view
        _running.pop(request.node).close()


@pytest.fixture
def axbridge_trace(request: pytest.FixtureRequest, axbridge_view: View) -> Trace:
    """The trace of `axbridge_view`, to add notes to."""
    return _running[request.node].trace


@pytest.fixture
def axbridge_baseline(request: pytest.FixtureRequest) -> Path:
    """A path for this test's baseline: baselines/MODULE/TEST.txt, beside the test's file."""
    from ._files import baseline_path

    return baseline_path(request.node)


@pytest.fixture
def axbridge_device_baseline(request: pytest.FixtureRequest) -> Path:
    """A path for this test's baseline on this device alone: baselines/MODULE/DEVICE/TEST.txt."""
    from ._files import baseline_path
    from ._sessions import device_name

    with _plain_errors():
        return baseline_path(request.node, device_name(request.config))


@contextmanager
def _plain_errors() -> Iterator[None]:
    from axbridge import BridgeError

    try:
        yield
    except BridgeError as error:
        raise pytest.fail.Exception(f"axbridge: {error.message}", pytrace=False) from None
