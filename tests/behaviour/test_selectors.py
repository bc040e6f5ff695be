import json

import pytest

from support.page import Page

PAGES = [
    "<div><button>A</button><button>B</button></div><div><button>C</button></div>",
    "<button id=same>A</button><button id=same>B</button><p id=same><button>C</button>",
    """<button id='1 a.b:c'>A</button><button id='q"]'>B</button><button id='x >>> y'>C</button>""",
    "<svg><a href=/><text y=20>A</text></a><foreignObject y=30 width=99 height=50><button>B</button></svg>"
    "<o:p><button>C</button></o:p>",
    "<form><input type=hidden name=id><input type=hidden name=parentNode><button>A</button></form>"
    "<a href=/>B</a><a href=/>C</a>",
]


@pytest.mark.parametrize("html", PAGES)
def test_a_selector_and_an_xpath_find_exactly_their_element(page: Page, html: str) -> None:
    controls = page.load(html).controls(include_selectors=True)
    assert [node["name"] for node in controls] == ["A", "B", "C"]
    for node in controls:
        css = f"document.querySelectorAll({json.dumps(node['selector'])})"
        xpath = f"document.evaluate({json.dumps(node['xpath'])}, document, null, 7, null)"
        assert page.value(f"Array.from({css}, element => element.textContent)") == [node["name"]]
        assert page.value(f"{xpath}.snapshotLength === 1 && {xpath}.snapshotItem(0) === {css}[0]"), node["xpath"]
        assert page.offered(root=node["selector"]) == [node["name"]]


def test_a_selector_steps_into_shadow_roots_and_frames(page: Page) -> None:
    page.load("<div id=host></div><iframe srcdoc='<button>C</button>'></iframe>")
    page.run("host.attachShadow({mode: 'open'}).innerHTML = '<button>A</button><p><button>B</button>'")
    controls = page.controls(include_selectors=True)
    assert [node["name"] for node in controls] == ["A", "B", "C"]
    for node in controls:
        assert " >>> " in node["selector"]
        assert "xpath" not in node
        assert page.offered(root=node["selector"]) == [node["name"]]
