"""This suite uses only the plugin, so it runs unchanged on Playwright and through Appium. See docs/development.md."""

import os
from contextlib import closing

import pytest

from axbridge import Secret
from support.pantry import EMAIL, PASSWORD, Pantry


@pytest.fixture(scope="session", autouse=True, params=range(int(os.environ.get("IONIC_RUNS", "1"))), ids="run{}".format)
def each_run():
    """`make repeat-ionic` asks for more than one."""


@pytest.fixture(scope="session")
def running_pantry(tmp_path_factory):
    with closing(Pantry(tmp_path_factory.mktemp("pantry"))) as server:
        yield server


@pytest.fixture
def pantry(running_pantry):
    running_pantry.restock()
    return running_pantry


@pytest.fixture
def axbridge_base_url(pantry):
    return pantry.origin


@pytest.fixture
def axbridge_secrets(pantry):
    return {"kim": Secret(PASSWORD, origins=[pantry.origin])}


@pytest.fixture
def app(axbridge_view):
    """At the sign-in screen."""
    axbridge_view.navigate("/")
    return axbridge_view


@pytest.fixture
def sign_in(app):
    def submit():
        app.locate("textbox", "Email").fill(EMAIL)
        app.locate("textbox", "Password").fill(secret="kim")
        app.locate("button", "Sign in").click()

    return submit


@pytest.fixture
def signed_in(axbridge_view):
    """At the list."""
    axbridge_view.navigate("/sign-in-link")
    axbridge_view.locate("link", "Black beans").node()
    return axbridge_view
