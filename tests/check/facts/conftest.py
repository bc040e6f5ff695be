import pytest

from axbridge.check.facts import main_content, page_facts
from axbridge.static.document import Document


@pytest.fixture
def facts():
    def read(html, url="https://shop.example/a/page"):
        doc = Document(f"<!doctype html>{html}", url)
        return page_facts(doc, main_content(doc), lambda element: {"ref": element.get("id", element.tag)})

    return read
