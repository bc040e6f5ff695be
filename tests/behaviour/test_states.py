import pytest

from support.page import Page

STATES = [
    ("<input id=t type=checkbox checked>", "checked", True),
    ("<input id=t type=checkbox>", "checked", None),
    ("<input id=t type=checkbox checked><script>t.checked = false</script>", "checked", None),
    ("<input id=t type=checkbox><script>t.indeterminate = true</script>", "checked", "mixed"),
    ("<input id=t type=checkbox aria-checked=true>", "checked", None),
    ("<div id=t role=switch aria-checked=true>x</div>", "checked", True),
    ("<div id=t role=checkbox aria-checked=mixed>x</div>", "checked", "mixed"),
    ("<button id=t aria-pressed=true>x</button>", "pressed", True),
    ("<button id=t aria-pressed=mixed>x</button>", "pressed", "mixed"),
    ("<div role=tablist><div id=t role=tab aria-selected=true>x</div></div>", "selected", True),
    ("<button id=t aria-expanded=true>x</button>", "expanded", True),
    ("<button id=t aria-expanded=false>x</button>", "collapsed", True),
    ("<details open><summary id=t>x</summary>y</details>", "expanded", True),
    ("<details><summary id=t>x</summary>y</details>", "collapsed", True),
    ("<button id=t disabled>x</button>", "disabled", True),
    ("<button id=t aria-disabled=true>x</button>", "disabled", True),
    ("<div role=toolbar aria-disabled=true><button id=t>x</button></div>", "disabled", True),
    ("<fieldset disabled><input id=t></fieldset>", "disabled", True),
    ("<fieldset disabled><legend><input id=t></legend></fieldset>", "disabled", None),
    ("<input id=t readonly>", "readonly", True),
    ("<input id=t required>", "required", True),
    ("<div id=t role=textbox aria-required=true>x</div>", "required", True),
    ("<input id=t aria-invalid=true>", "invalid", True),
    ("<input id=t aria-invalid=false>", "invalid", None),
    ("<input id=t type=email value=nonsense>", "invalid", True),
    ("<input id=t><script>t.focus()</script>", "focused", True),
    ("<a id=t href=/ aria-current=page>x</a>", "current", "page"),
    ("<a id=t href=/ aria-current=true>x</a>", "current", True),
    ("<a id=t href=/ aria-current=false>x</a>", "current", None),
    ("<button id=t aria-haspopup=dialog>x</button>", "haspopup", "dialog"),
    ("<main id=t aria-busy=true>x</main>", "busy", True),
    ("<div id=t role=dialog aria-modal=true>x</div>", "modal", True),
    ("<dialog id=t>x</dialog><script>t.showModal()</script>", "modal", True),
    ("<dialog id=t open>x</dialog>", "modal", None),
    ("<div id=t aria-live=polite>x</div>", "live", "polite"),
    ("<h3 id=t>x</h3>", "level", 3),
    ("<h3 id=t aria-level=5>x</h3>", "level", 5),
    ("<h3 id=t aria-level=high>x</h3>", "level", 3),
    ("<table><tr><th id=t aria-sort=descending>a<tr><td>1</table>", "sort", "descending"),
    ("<div id=t role=slider aria-orientation=vertical>x</div>", "orientation", "vertical"),
    ("<select id=t multiple><option>x</select>", "multiselectable", True),
    ("<input id=t type=range min=2 max=8>", "valuemin", 2),
    ("<div id=t role=slider aria-valuemax=7.5>x</div>", "valuemax", 7.5),
    ("<div id=t role=slider aria-valuemax=Infinity>x</div>", "valuemax", None),
]

VALUES = [
    ("<input id=t value=Preset>", "Preset"),
    ("<input id=t value=Preset><script>t.value = 'Typed'</script>", "Typed"),
    ("<input id=t>", None),
    ("<input id=t type=checkbox value=on checked>", None),
    ("<textarea id=t>One\nTwo</textarea>", "One\nTwo"),
    ("<select id=t><option value=1>One<option value=2 selected>Two</select>", "Two"),
    ("<input id=t type=range value=30>", "30"),
    ("<input id=t type=date value=2024-02-29>", "2024-02-29"),
    ("<progress id=t value=3 max=4></progress>", "3"),
    ("<div id=t role=slider aria-valuenow=2 aria-valuetext=Medium>x</div>", "Medium"),
    ("<div id=t contenteditable>Draft <b>text</b></div>", "Draft text"),
]


@pytest.mark.parametrize(("html", "key", "expected"), STATES)
def test_state(page: Page, html: str, key: str, expected: object) -> None:
    assert page.load(html).by_id(mode="full").get("state", {}).get(key) == expected


@pytest.mark.parametrize(("html", "value"), VALUES)
def test_value(page: Page, html: str, value: str | None) -> None:
    assert page.load(html).by_id().get("value") == value


def test_a_placeholder_is_given_beside_a_label(page: Page) -> None:
    assert page.load("<input id=t aria-label=Date placeholder=DD/MM>").by_id()["placeholder"] == "DD/MM"


def test_a_url_is_absolute(page: Page) -> None:
    page.load("<base href=/shop/items/><a id=t href='../cart?n=1#top'>Cart</a>")
    assert page.by_id()["url"] == f"{page.server.origin}/shop/cart?n=1#top"


def test_focusable_follows_the_browser(page: Page) -> None:
    page.load("<button>A</button><button disabled>B</button><h1 tabindex=0>C</h1><h1>D</h1>")
    assert [node["name"] for node in page.nodes() if node.get("focusable")] == ["A", "C"]


def test_empty_and_false_keys_are_left_out(page: Page) -> None:
    page.load("<input aria-label='' aria-required=false><button aria-pressed=false></button><p>x</p>")
    for node in page.nodes(mode="full"):
        assert all(node.values()), node
        assert all(node.get("state", {}).values()), node
