from collections.abc import Callable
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


@pytest.fixture
def show(page: Page, apps_url: str) -> Callable[..., App]:
    """Opens the app of that name, with the keywords as its query string."""
    return partial(App, page, apps_url)
