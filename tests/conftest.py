"""Fixtures for the whole suite. Browsers start on first use and serve every later test."""

import asyncio
import shutil
import signal
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, Playwright, sync_playwright
from playwright.sync_api import Page as PlaywrightPage

import axbridge
from axbridge.session.secrets import KNOWN

pytest.register_assert_rewrite("support")

from support import shop  # noqa: E402
from support.engines import ENGINES, HEIGHT, WIDTH, Chromium, Chromium69, WebKit  # noqa: E402
from support.page import Page  # noqa: E402
from support.server import Server  # noqa: E402
from support.toolchain import LOOPBACK_ONLY, installed_chromium, missing  # noqa: E402


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--engine", action="append", choices=ENGINES, help="leave out the tests of other engines")
    parser.addoption("--early", action="store_true", help="run the early script in each test that uses `page`")


def pytest_configure(config: pytest.Config) -> None:
    # A shell's background job ignores Ctrl-C, and so would each program that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    config.addinivalue_line("markers", "engines(*names): run a test that uses `page` on these engines only")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "engine_name" in metafunc.fixturenames:
        marker = metafunc.definition.get_closest_marker("engines")
        metafunc.parametrize("engine_name", marker.args if marker else ENGINES)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    chosen = set(config.getoption("engine") or ENGINES)
    left_out = [item for item in items if not _engines_of(item) <= chosen]
    if left_out:
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if _engines_of(item) <= chosen]


def _engines_of(item: pytest.Item) -> set[str]:
    params = item.callspec.params if hasattr(item, "callspec") else {}
    fixtures = getattr(item, "fixturenames", ())
    return {name for name in ENGINES if params.get("engine_name") == name or f"{name}_engine" in fixtures}


@pytest.fixture(autouse=True)
def _forget_secrets() -> None:
    """Reports and traces hide every secret of the process, and some tests use a word as plain as "text" for one."""
    KNOWN.clear()


@pytest.fixture(scope="session")
def server() -> Iterator[Server]:
    with closing(Server()) as running:
        yield running


@pytest.fixture(scope="session")
def other_server() -> Iterator[Server]:
    """A second origin."""
    with closing(Server()) as running:
        yield running


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    """The one sync instance that a thread may have."""
    with sync_playwright() as instance:
        yield instance


@pytest.fixture(scope="session")
def chromium_path(playwright: Playwright) -> str:
    path = installed_chromium() or playwright.chromium.executable_path
    if not Path(path).exists():
        missing("Chromium")
    return path


@pytest.fixture(scope="session")
def browser(playwright: Playwright, chromium_path: str) -> Iterator[Browser]:
    program = shutil.which("chromium-headless-shell") or chromium_path
    args = [LOOPBACK_ONLY, "--site-per-process"]  # The shell would keep all frames in one process.
    with closing(playwright.chromium.launch(executable_path=program, args=args)) as launched:
        yield launched


@pytest.fixture
def playwright_page(browser: Browser) -> Iterator[PlaywrightPage]:
    with closing(browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})) as tab:
        yield tab


@pytest.fixture
def run_async() -> Iterator[Callable[[Coroutine[Any, Any, Any]], Any]]:
    """Like asyncio.run, but on another thread: sync Playwright holds this one's event loop."""
    with ThreadPoolExecutor(1) as pool:
        yield lambda coroutine: pool.submit(asyncio.run, coroutine).result()


@pytest.fixture(scope="session")
def chromium_engine(browser: Browser) -> Iterator[Chromium]:
    with closing(Chromium(browser)) as engine:
        yield engine


@pytest.fixture(scope="session")
def webkit_engine() -> Iterator[WebKit]:
    with closing(WebKit()) as engine:
        yield engine


@pytest.fixture(scope="session")
def chromium69_engine() -> Iterator[Chromium69]:
    with closing(Chromium69()) as engine:
        yield engine


@pytest.fixture
def page(request: pytest.FixtureRequest, engine_name: str, server: Server) -> Iterator[Page]:
    """Runs the test on each engine. It still shows the last test's document, so begin with `load` or `goto`."""
    shown = Page(request.getfixturevalue(f"{engine_name}_engine"), server)
    with shown.early() if request.config.getoption("early") else nullcontext():
        yield shown


@pytest.fixture
def view(page: Page) -> Iterator[axbridge.View]:
    """A view of `page` whose actions settle quickly."""
    with axbridge.attach(page.evaluate, quiet_ms=40) as attached:
        yield attached


@pytest.fixture
def early_page(page: Page) -> Iterator[Page]:
    """As `page`, with the early script in each document that it loads."""
    with page.early():
        yield page


@pytest.fixture
def early_view(early_page: Page) -> Iterator[axbridge.View]:
    """A view of `early_page`: on WebKit from an isolated world, as the Swift library has it."""
    engine = early_page.engine
    evaluate = engine.evaluate_isolated if isinstance(engine, WebKit) else engine.evaluate
    with axbridge.attach(evaluate, quiet_ms=40) as attached:
        yield attached


@pytest.fixture(scope="session")
def photo(tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = tmp_path_factory.mktemp("files") / "photo.png"
    path.write_bytes(shop.photo())
    return path
