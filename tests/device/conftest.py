"""These tests run on whatever the plugin is given. See docs/reference/pytest.md."""

import pytest

from axbridge.testing import assert_present
from support.sample_app import SampleApp
from support.shop import SHOP


@pytest.fixture
def sample_app(axbridge_session):
    """The sample app, or None in a browser."""
    return SampleApp(axbridge_session) if SampleApp.runs_in(axbridge_session) else None


@pytest.fixture
def shop(axbridge_view, sample_app, server):
    """A view of the shop, freshly loaded."""
    if sample_app:
        sample_app.reload_shop(axbridge_view)
    else:
        axbridge_view.navigate(server.mount(SHOP) + "index.html")
    assert_present(axbridge_view, "button", "Subscribe", timeout=30)
    return axbridge_view
