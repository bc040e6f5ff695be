import pytest

from support.page import Page
from support.wire import error_of, walk, words

ARTICLE = """<nav><a href=/>Home</a></nav>
<main><div id=t><div><h1>Title</h1></div></div><p>Long <b>prose</b> here.</p>
<div role=alert>Saved</div><label>Email <input></label></main>"""


def test_the_result_describes_the_document(page: Page) -> None:
    page.load("<title>Shop</title><body style='margin:0;height:2000px'><h1>A</h1><button>B</button>")
    result = page.run("scrollTo(0, 100)").result()
    assert (result["url"], result["title"], result["mode"]) == (page.value("location.href"), "Shop", "compact")
    assert result["viewport"] == {
        "width": 390,
        "height": 844,
        "scrollX": 0,
        "scrollY": 100,
        "pageWidth": 390,
        "pageHeight": page.value("document.documentElement.scrollHeight"),
    }
    assert result["tree"]["role"] == "document"
    assert result["counts"]["interactive"] == 1
    assert not {"cut", "nextCursor", "text"} & set(result)


def test_the_node_count_grows_with_the_tree(page: Page) -> None:
    one, three = (page.load("<button>B</button>" * count).result()["counts"]["nodes"] for count in (1, 3))
    assert three - one == 2


def test_full_keeps_wrappers(page: Page) -> None:
    assert page.load(ARTICLE).by_id(mode="full")["role"] == "generic"


def test_compact_drops_wrappers_and_says_each_text_once(page: Page) -> None:
    tree = page.load(ARTICLE).tree()
    assert "generic" not in [node["role"] for node in walk(tree)]
    assert words(tree).split() == ["Home", "Title", "Long", "prose", "here.", "Saved", "Email"]


def test_compact_does_not_split_a_word_at_inline_markup(page: Page) -> None:
    assert words(page.load("<p>Un<span>believ</span>able</p>").tree()) == "Unbelievable"


def test_compact_does_not_join_the_words_of_two_blocks(page: Page) -> None:
    assert words(page.load("<div>One</div><div>Two<br>Three</div>").tree()).split() == ["One", "Two", "Three"]


def test_compact_keeps_text_that_a_label_replaces(page: Page) -> None:
    assert "Body" in words(page.load("<section aria-label=Label>Body</section>").tree())


def test_compact_drops_layout_tables_and_keeps_data_tables(page: Page) -> None:
    page.load("<table><tr><td><a href=/>Home</a></table><table><tr><th>Item<th>Price<tr><td>Mug<td>14</table>")
    assert words(page.node("table")).split() == ["Item", "Price", "Mug", "14"]
    assert page.offered() == ["Home"]


def test_interactive_keeps_controls_with_their_context_and_drops_prose(page: Page) -> None:
    tree = page.load(ARTICLE).tree(mode="interactive")
    assert {"navigation", "link", "main", "heading", "alert", "textbox"} <= {node["role"] for node in walk(tree)}
    assert "Saved" in words(tree)
    assert "prose" not in words(tree)


@pytest.mark.parametrize(
    ("outer", "row"),
    [
        ("<ul>{}</ul>", "<li>{} <button>Delete</button>"),
        ("<table><tr><th>Name<th>Do{}</table>", "<tr><td>{}<td><button>Delete</button>"),
        ("<div>{}</div>", "<div><span>{}</span><div><button>Delete</button></div></div>"),
    ],
)
def test_interactive_tells_look_alikes_apart(page: Page, outer: str, row: str) -> None:
    page.load(outer.format(row.format("Mug") + row.format("Lamp")))
    assert words(page.tree(mode="interactive")).split()[-4:] == ["Mug", "Delete", "Lamp", "Delete"]


@pytest.mark.parametrize("mode", ["full", "compact", "interactive"])
def test_no_mode_shows_scripts_styles_or_hidden_text(page: Page, mode: str) -> None:
    page.load(
        "<body><style>.NOISE {}</style><script>'NOISE'</script><noscript>NOISE</noscript><!-- NOISE -->"
        "<p hidden>NOISE</p><p aria-hidden=true>NOISE</p><details><summary>More</summary>NOISE</details>"
    )
    assert "NOISE" not in page.raw(mode=mode)
    assert page.offered(mode=mode) == ["More"]


def test_an_empty_page_is_an_empty_tree(page: Page) -> None:
    tree = page.load("").tree()
    assert (tree["role"], tree.get("children")) == ("document", None)


def test_a_document_with_no_element_is_an_error(page: Page) -> None:
    assert error_of(page.load("").run("document.documentElement.remove()").raw())["code"] == "not_found"


def test_reads_quirks_mode_and_xhtml(page: Page) -> None:
    assert page.goto(page.server.add("<button>Old</button>")).node("button", "Old").get("state") is None
    xhtml = "<html xmlns='http://www.w3.org/1999/xhtml'><body><button>Strict</button></body></html>"
    assert page.goto(page.server.add(xhtml, content_type="application/xhtml+xml")).offered() == ["Strict"]
