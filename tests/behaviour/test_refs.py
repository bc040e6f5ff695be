import pytest

import axbridge
from support.engines import WebKit
from support.page import Page
from support.wire import error_of, result_of


def refs(page: Page, **options: object) -> dict[str, str]:
    return {node["name"]: node["ref"] for node in page.controls(**options)}


def test_a_ref_stays_with_its_element(page: Page) -> None:
    before = refs(page.load("<button id=a>A</button><button id=b>B</button>"))
    page.run("const c = a.cloneNode(); c.id = ''; c.textContent = 'C'; document.body.prepend(c, b)")
    assert refs(page) == {**before, "C": "e3"}
    assert page.offered(root=before["B"]) == ["B"]


def test_a_ref_is_the_same_in_every_mode_and_outlasts_hiding(page: Page) -> None:
    before = refs(page.load("<button id=a>A</button><a href=/>B</a>"))
    assert list(refs(page.run("a.hidden = true"))) == ["B"]
    page.run("a.hidden = false")
    assert refs(page, mode="full") == refs(page, mode="interactive") == before


def test_a_replaced_element_gets_a_new_ref_and_the_old_one_is_stale(page: Page) -> None:
    old = refs(page.load("<button id=a>A</button>"))["A"]
    assert refs(page.run("a.replaceWith(a.cloneNode(true))"))["A"] != old
    assert error_of(page.raw(root=old))["code"] == "stale_ref"


def test_first_ref_is_the_floor_for_new_refs_only(page: Page) -> None:
    assert refs(page.load("<button>A</button><button id=b hidden>B</button>"), first_ref=40) == {"A": "e40"}
    assert page.result(first_ref=1)["nextRef"] == 41
    assert refs(page.run("b.hidden = false"), first_ref=70) == {"A": "e40", "B": "e70"}


def test_the_document_id_lasts_as_long_as_the_document(page: Page) -> None:
    first = page.load("").result()["documentId"]
    assert page.run("history.pushState(0, '', '/moved')").result()["documentId"] == first
    assert page.load("").result()["documentId"] != first


def test_a_view_never_reuses_a_ref_after_a_link_or_back(page: Page) -> None:
    second = page.server.add("<title>Second</title><button>Next</button>")
    page.load(f"<title>First</title><a id=t href={second}>Go</a>")
    with axbridge.attach(page.evaluate) as view:
        link = view.snapshot().find(role="link").ref
        page.run("t.click()").wait_until("document.title === 'Second' && document.readyState === 'complete'")
        button = view.snapshot().find(role="button").ref
        assert button != link
        with pytest.raises(axbridge.BridgeError) as raised:
            view.snapshot(root=link)
        assert raised.value.code == "stale_ref"
        page.run("setTimeout(() => history.back(), 50)").wait_until(
            "document.title === 'First' && document.readyState === 'complete'"
        )
        assert view.snapshot().find(role="link").ref != button


@pytest.mark.engines("webkit")
def test_an_isolated_world_reads_the_same_tree_unseen_by_the_page(page: Page, webkit_engine: WebKit) -> None:
    page.load("<h1>Title</h1><button>Go</button>")
    isolated = result_of(webkit_engine.evaluate_isolated(axbridge.create_extractor_script()))
    assert page.value("Object.getOwnPropertyNames(window).filter(key => /axbridge/i.test(key))") == []
    assert isolated["tree"] == page.tree()
    assert isolated["documentId"] != page.result()["documentId"]
