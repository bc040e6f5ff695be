from contextlib import closing

import pytest

from differential.harness.apps import Apps
from differential.harness.hand import Phone


@pytest.fixture(scope="session")
def apps(server, tmp_path_factory):
    return Apps(server, tmp_path_factory.mktemp("differential"))


@pytest.fixture(scope="session")
def chromium_engine(browser):
    """In this folder, Chromium is a phone."""
    with closing(Phone(browser)) as phone:
        yield phone
