from contextlib import closing

import pytest

from support.scripted_model import ScriptedModel


@pytest.fixture
def model():
    with closing(ScriptedModel()) as scripted:
        yield scripted
