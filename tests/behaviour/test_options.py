import json

import pytest

import axbridge
from support.page import Page
from support.wire import error_of, result_of, words


def test_details_are_off_by_default(page: Page) -> None:
    node = page.load("<button id=t>B</button>").node("button")
    assert not {"bounds", "attributes", "selector", "xpath"} & set(node)


def test_bounds_are_in_the_viewport(page: Page) -> None:
    page.load(
        "<body style='height:3000px'><button id=t style='position:absolute;left:10px;top:500px;"
        "width:80px;height:40px'>B</button>"
    ).run("scrollTo(0, 200)")
    assert page.by_id(include_bounds=True)["bounds"] == {"x": 10, "y": 300, "width": 80, "height": 40}


def test_attributes_are_a_fixed_set(page: Page) -> None:
    page.load("<a id=t href=/x role=link title=T aria-label=L data-k=v class=c style='top:0' onclick=''>x</a>")
    expected = {"id": "t", "href": "/x", "role": "link", "title": "T", "aria-label": "L", "data-k": "v"}
    assert page.by_id()["attributes"] == expected


@pytest.mark.parametrize("how", ["hidden", "style='visibility:hidden'", "aria-hidden=true"])
def test_include_hidden_keeps_and_marks_what_is_hidden(page: Page, how: str) -> None:
    page.load(f"<div {how}><button>Off</button></div><button>On</button>")
    found = [(node["name"], node.get("state", {}).get("hidden")) for node in page.nodes("button", include_hidden=True)]
    assert found == [("Off", True), ("On", None)]


def test_text_nodes_can_be_left_out(page: Page) -> None:
    assert words(page.load("<p>Prose</p><button>Go</button>").tree(include_text_nodes=False)) == "Go"


def test_select_options_are_listed_without_refs_or_left_out(page: Page) -> None:
    page.load("<select><option>A<optgroup label=G><option selected>B<option disabled>C</select>")
    options = [(node["name"], node.get("state"), node.get("ref")) for node in page.nodes("option")]
    assert options == [("A", None, None), ("B", {"selected": True}, None), ("C", {"disabled": True}, None)]
    assert page.nodes("option", include_select_options=False) == []
    assert page.node("combobox", include_select_options=False)["value"] == "B"


def test_custom_element_wrappers_can_be_kept(page: Page) -> None:
    page.load("<my-card><button>Go</button></my-card>")
    assert [node["tag"] for node in page.nodes()] == ["button"]
    assert [node["tag"] for node in page.nodes(prune_custom_element_wrappers=False)] == ["my-card", "button"]


def test_ads_can_be_excluded(page: Page) -> None:
    page.load(
        "<div class=ad-banner><a href=/>Ad</a></div><aside aria-label=Advertisement><a href=/>Ad</a></aside>"
        "<div class='header download address'><a href=/>Real</a></div>"
    )
    assert page.offered() == ["Ad", "Ad", "Real"]
    assert page.offered(exclude_likely_ads=True) == ["Real"]


def test_boilerplate_can_be_excluded(page: Page) -> None:
    page.load("<main><a href=/>Story</a></main><footer><a href=/>Terms</a></footer>")
    assert page.offered() == ["Story", "Terms"]
    assert page.offered(exclude_likely_boilerplate=True) == ["Story"]


def test_viewport_only_follows_the_scroll_position(page: Page) -> None:
    page.load("<main><p>First</p><button>Top</button><div style='height:3000px'></div><button>End</button><p>Last</p>")
    assert words(page.tree(viewport_only=True)) == "First Top"
    assert words(page.run("scrollTo(0, 4000)").tree(viewport_only=True)) == "End Last"


def test_root_takes_a_selector_or_a_ref(page: Page) -> None:
    page.load("<button>Out</button><form id=f><label for=t>In</label></form><p><input id=t></p>")
    assert page.offered(root="p") == ["In"]
    assert [node["name"] for node in page.tree(root=page.node("button")["ref"])["children"]] == ["Out"]


def test_root_does_not_uncover_what_an_ancestor_hides(page: Page) -> None:
    page.load("<div inert><p id=a><button>A</button></div><div hidden><p id=b><button>B</button></div>")
    assert page.offered(root="#a") == page.offered(root="#b") == []


@pytest.mark.parametrize(("root", "code"), [("#absent", "not_found"), ("p", "ambiguous"), ("p[[", "bad_request")])
def test_a_bad_root_is_named(page: Page, root: str, code: str) -> None:
    error = error_of(page.load("<p>A<p>B").raw(root=root))
    assert error["code"] == code
    assert root in error["message"]


@pytest.mark.parametrize(
    "params",
    [
        {"colour": True},
        {"constructor": 1},
        {"mode": "tiny"},
        {"format": 1},
        {"includeBounds": "yes"},
        {"maxChars": -1},
        {"maxNodes": 1.5},
        {"maxTextLength": "9"},
        {"firstRef": 0},
        {"root": 7},
        {"redact": [1]},
        {"redact": ["p[["]},
        {"cursor": "nonsense"},
    ],
    ids=json.dumps,
)
def test_the_runtime_names_a_bad_option(page: Page, params: dict[str, object]) -> None:
    error = error_of(page.load("<p>x").call("snapshot", params))
    assert error["code"] == "bad_request"
    assert next(iter(params)) in error["message"]


@pytest.mark.parametrize(("method", "params"), [("dance", {}), ("toString", {}), ("snapshot", "x"), ("snapshot", [1])])
def test_the_runtime_refuses_a_bad_call(page: Page, method: str, params: object) -> None:
    assert error_of(page.load("").call(method, params))["code"] == "bad_request"


def test_a_string_option_stays_data(page: Page) -> None:
    text = "'\"`${window.ran=1}\\</script>\u2028{{ 7 }}*/);window.ran=1;//"
    page.load("<button id=t>Go</button><button>No</button>").run(f"t.title = {json.dumps(text)}")
    assert page.offered(root=f"[title={json.dumps(text, ensure_ascii=False)}]") == ["Go"]
    assert page.value("window.ran") is None


def test_a_call_needs_the_runtime_once_a_document(page: Page) -> None:
    call, runtime = axbridge.create_call_script("snapshot"), axbridge.create_runtime_script()
    assert error_of(page.load("<button>Go</button>").evaluate(call))["code"] == "not_installed"
    installed = result_of(page.evaluate(runtime))
    snapshot = result_of(page.evaluate(call))
    assert snapshot == page.result()
    assert result_of(page.evaluate(runtime)) == {**installed, "nextRef": snapshot["nextRef"]}
    assert error_of(page.load("").evaluate(call))["code"] == "not_installed"


def test_each_script_is_one_expression(page: Page) -> None:
    page.load("")
    for script in (axbridge.create_extractor_script(), axbridge.create_runtime_script()):
        assert result_of(page.evaluate(f"(function () {{ return {script}; }})()"))["documentId"]


def test_the_extractor_has_not_grown_by_accident() -> None:
    assert len(axbridge.create_extractor_script().encode()) <= 400_000
