from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial

import pytest

from support.apps import App, build
from support.page import Page
from support.server import Server


@pytest.fixture(scope="session")
def apps_url(server: Server, tmp_path_factory: pytest.TempPathFactory) -> str:
    folder = tmp_path_factory.mktemp("apps")
    build(folder)
    return server.mount(folder)


@pytest.fixture(params=["plain", "early"])
def show(request: pytest.FixtureRequest, page: Page, apps_url: str) -> Iterator[Callable[..., App]]:
    """Opens the app of that name, with the keywords as its query string: without the early script, and with it."""
    with page.early() if request.param == "early" else nullcontext():
        yield partial(App, page, apps_url)
