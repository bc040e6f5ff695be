"""Elements that a site marks with data-wci-* attributes."""

import pytest

import axbridge
from support.page import Page


@pytest.mark.parametrize("mode", ["full", "compact", "interactive"])
def test_an_annotated_element_has_a_node_and_a_ref_in_every_mode(page: Page, mode: str) -> None:
    page.load("<div data-wci-id=total data-wci-desc='The sum'></div><button><i data-wci-role=status>Go</i></button>")
    annotated = [node for node in page.nodes(mode=mode) if "wci" in node]
    assert [node["wci"] for node in annotated] == [{"id": "total", "desc": "The sum"}, {"role": "status"}]
    assert all(node["ref"] for node in annotated)


def test_secrets_and_the_answer_key_stay_out(page: Page) -> None:
    page.load(
        """<input type=password value=S3CRET data-wci-id=key data-wci-state='{"value":"S3CRET"}' data-wci-primary=true>
        <p class=private data-wci-id=note data-wci-desc=S3CRET data-wci-competitor=true>S3CRET</p>"""
    )
    reply = page.raw(include_attributes=True, redact=".private")
    assert '"wci":{"id":"key"}' in reply
    assert not any(word in reply for word in ("S3CRET", "primary", "competitor"))


def test_an_annotated_cell_keeps_its_empty_row(page: Page) -> None:
    html = "<table><tr><th>Total<tr><td data-wci-id=total></table>"
    assert page.load(html).node("cell")["wci"] == {"id": "total"}
    assert axbridge.extract(html).find("cell").to_dict()["wci"] == {"id": "total"}
