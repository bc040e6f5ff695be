import pytest

from support.page import Page

NAMES = [
    ("<button id=t><span><svg aria-hidden=true></svg><span>Add</span></span></button>", "Add"),
    ("<button id=t aria-labelledby='t b'>Pay <span id=b hidden>now</span></button>", "Pay now"),
    ("<input id=t placeholder=Search>", "Search"),
    ("<input id=t placeholder=Search title=Title>", "Title"),
    ("<label>Label <input id=t placeholder=Search title=Title></label>", "Label"),
    ("<label for=t>One</label><input id=t><label for=t>Two</label>", "One Two"),
    ("<label for=t>Label</label><input id=t aria-label=Aria>", "Aria"),
    ("<button id=t aria-label=Aria aria-labelledby=b>x</button><i id=b>By</i>", "By"),
    ("<button id=t aria-labelledby=absent>Own</button>", "Own"),
    ("<button id=t aria-label=' '>Own</button>", "Own"),
    ("<button id=t aria-labelledby=b>A</button><i id=b aria-labelledby=t>B</i>", "B"),
    ("<button id=t aria-labelledby=b></button><p id=b hidden>All <i hidden>of it</i></p>", "All of it"),
    ("<button id=t aria-labelledby=b></button><p id=b>Shown <i hidden>only</i></p>", "Shown"),
    ("<button id=t>A<i style='visibility:hidden'> B</i><i aria-hidden=true> C</i></button>", "A"),
    ("<button id=t>Go<style>i {}</style><script>0</script></button>", "Go"),
    ("<button id=t>\n  Two \t words\n</button>", "Two words"),
    ("<a id=t href=/><b>Un</b>split</a>", "Unsplit"),
    ("<a id=t href=/><div>Two</div><div>blocks</div></a>", "Two blocks"),
    ("<a id=t href=/>Two<br>lines</a>", "Two lines"),
    ("<a id=t href=/><img alt=Home width=9 height=9></a>", "Home"),
    ("<button id=t><svg width=9 height=9><title>Close</title></svg></button>", "Close"),
    ("<button id=t title=Tip></button>", "Tip"),
    ("<style>#t::before {content: 'A '} #t::after {content: ' C'}</style><button id=t>B</button>", "A B C"),
    ("<style>#t::before {content: attr(data-x)}</style><button id=t data-x=Attr></button>", "Attr"),
    (r"""<style>#t::before {content: 'Say "\41 "'}</style><button id=t></button>""", 'Say "A"'),
    ("<label><input id=t type=checkbox> Flash <input value=3> times</label>", "Flash 3 times"),
    ("<label><input id=t type=checkbox> Size <select><option>S<option selected>M</select></label>", "Size M"),
    ("<label><input id=t type=radio> At <b role=slider aria-valuenow=2 aria-valuetext=two></b></label>", "At two"),
    ("<label>Name <input id=t value=Own></label>", "Name"),
    ("<input id=t type=button value=Go>", "Go"),
    ("<input id=t type=submit>", "Submit"),
    ("<input id=t type=reset>", "Reset"),
    ("<input id=t type=image alt=Send>", "Send"),
    ("<fieldset id=t><legend>Size</legend><input></fieldset>", "Size"),
    ("<table id=t><caption>Prices</caption><tr><th>a<tr><td>1</table>", "Prices"),
    ("<details><summary id=t>More</summary>x</details>", "More"),
    ("<h1 id=t>안녕 مرحبا 😀</h1>", "안녕 مرحبا 😀"),
    ("<nav id=t>Content is no name here</nav>", None),
    ("<button id=t class=trash></button>", None),
]

DESCRIPTIONS = [
    ("<button id=t aria-describedby='a b'>x</button><p id=a>One</p><p id=b hidden>two</p>", "One two"),
    ("<button id=t aria-description=Said>x</button>", "Said"),
    ("<button id=t title=Tip>x</button>", "Tip"),
    ("<button id=t title=Tip aria-describedby=a>x</button><p id=a>First</p>", "First"),
    ("<button id=t title=Tip></button>", None),
]

HINTS = [
    ("<div id=t onclick=''>Show more</div>", "Show more"),
    ("<button id=t><span aria-hidden=true>Next</span></button>", "Next"),
    ("<button id=t><i class='fa fa-trash'></i></button>", "trash"),
    ("<button id=t><svg width=9 height=9><use href='#icon-cart'/></svg></button>", "cart"),
    ("<button id=t class='btn btn-close'></button>", "close"),
]


@pytest.mark.parametrize(("html", "name"), NAMES)
def test_name(page: Page, html: str, name: str | None) -> None:
    assert page.load(html).by_id(mode="full").get("name") == name


@pytest.mark.parametrize(("html", "description"), DESCRIPTIONS)
def test_description(page: Page, html: str, description: str | None) -> None:
    assert page.load(html).by_id().get("description") == description


@pytest.mark.parametrize(("html", "hint"), HINTS)
def test_a_nameless_control_has_a_hint(page: Page, html: str, hint: str) -> None:
    node = page.load(html).by_id()
    assert "name" not in node
    assert hint in node["hint"]


def test_a_named_control_has_no_hint(page: Page) -> None:
    assert "hint" not in page.load("<button id=t class=trash>Delete</button>").by_id()


@pytest.mark.parametrize("output", ["json", "text"])
@pytest.mark.parametrize("half", ["D800", "DC00"])
def test_a_lone_surrogate_becomes_the_replacement_character(page: Page, output: str, half: str) -> None:
    page.load("<p id=p></p><input id=t>").run(
        f"const s = 'a\\u{half}b'; p.textContent = document.title = t.value = t.placeholder = t.dataset.x = s;"
        "t.setAttribute('aria-label', s)"
    )
    result = page.result(format=output, include_attributes=True)
    assert result["title"] == "a\ufffdb"
    assert str(result.get("tree") or result["text"]).count("a\ufffdb") >= 3


@pytest.mark.parametrize(
    "add_rule",
    [
        "sheet.insertRule('#t::before{content:\"Go \"}')",
        "sheet.insertRule('@media screen{#t:before{content:\"Go \"}}')",
        "for (let i = 0; i < 500; i++) sheet.insertRule('#t::before{content:\"Go \"}')",
    ],
)
def test_generated_content_from_a_rule_that_a_script_adds_later(page: Page, add_rule: str) -> None:
    page.load("<style></style><button id=t>on</button>")
    assert page.by_id()["name"] == "on"
    page.run("const sheet = document.styleSheets[0];" + add_rule)
    assert page.by_id()["name"] == "Go on"
