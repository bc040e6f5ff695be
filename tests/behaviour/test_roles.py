import pytest

from support.page import Page

ROLES = [
    ("<a id=t href=/x>x</a>", "link"),
    ("<a id=t>x</a>", "generic"),
    ("<h4 id=t>x</h4>", "heading"),
    ("<p id=t>x</p>", "paragraph"),
    ("<hr id=t>", "separator"),
    ("<nav id=t>x</nav>", "navigation"),
    ("<header id=t>x</header>", "banner"),
    ("<footer id=t>x</footer>", "contentinfo"),
    ("<aside id=t>x</aside>", "complementary"),
    ("<section id=t aria-label=Named>x</section>", "region"),
    ("<section id=t>x</section>", "generic"),
    ("<ol><li id=t>x</ol>", "listitem"),
    ("<fieldset id=t>x</fieldset>", "group"),
    ("<progress id=t></progress>", "progressbar"),
    ("<output id=t>x</output>", "status"),
    ("<input id=t>", "textbox"),
    ("<input id=t type=nonsense>", "textbox"),
    ("<input id=t type=SEARCH>", "searchbox"),
    ("<input id=t type=number>", "spinbutton"),
    ("<input id=t type=range>", "slider"),
    ("<input id=t type=submit>", "button"),
    ("<input id=t list=l><datalist id=l><option>x</datalist>", "combobox"),
    ("<textarea id=t></textarea>", "textbox"),
    ("<select id=t><option>x</select>", "combobox"),
    ("<select id=t multiple><option>x</select>", "listbox"),
    ("<select id=t size=3><option>x</select>", "listbox"),
    ("<table><tr><th id=t>a<th>b<tr><td>1<td>2</table>", "columnheader"),
    ("<table><tr><th id=t scope=row>a<td>1<tr><th scope=row>b<td>2</table>", "rowheader"),
    ("<table role=grid><tr><td id=t>1<td>2</table>", "gridcell"),
    ("<div id=t role=tab>x</div>", "tab"),
    ("<div id=t role='nonsense switch button'>x</div>", "switch"),
    ("<div id=t role=BUTTON>x</div>", "button"),
    ("<button id=t role=widget>x</button>", "button"),
    ("<button id=t role=constructor>x</button>", "button"),
    ("<button id=t role=presentation>x</button>", "button"),
    ("<h2 id=t role=none aria-label=Kept>x</h2>", "heading"),
    ("<svg><a id=t href=/x><text y=20>x</text></a></svg>", "link"),
]


@pytest.mark.parametrize(("html", "role"), ROLES)
def test_role(page: Page, html: str, role: str) -> None:
    assert page.load(html).by_id(mode="full")["role"] == role


def test_a_header_in_an_article_is_no_landmark(page: Page) -> None:
    page.load("<article><header>Top</header><footer>End</footer></article>")
    assert not {"banner", "contentinfo"} & {node["role"] for node in page.nodes(mode="full")}


def test_a_presentational_list_takes_its_items_roles_with_it(page: Page) -> None:
    page.load("<ul role=presentation><li>One</ul>")
    assert not {"list", "listitem"} & {node["role"] for node in page.nodes(mode="full")}


@pytest.mark.parametrize("kind", ["date", "time", "datetime-local", "month", "week", "color", "file"])
def test_an_input_whose_role_says_too_little_gives_its_type(page: Page, kind: str) -> None:
    node = page.load(f"<input id=t type={kind}>").by_id()
    assert node["interactive"]
    assert node.get("inputType", "text") == page.value("t.type")
