import pytest

import axbridge
from support.mcp_client import ref_in


class Caller:
    """Calls the tools of a view, and gives the text of each reply."""

    def __init__(self, view, **options):
        self.tools = axbridge.Tools(view, **options)

    def __call__(self, tool, /, **arguments):
        return self.tools.run(tool, arguments).text

    def ref(self, name):
        return ref_in(self("find", name=name))


@pytest.fixture
def tools_on(page, view):
    def load(html, **options):
        page.load(html)
        return Caller(view, **options)

    return load
