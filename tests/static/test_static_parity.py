"""Static and live snapshots say the same where no script or layout is involved."""

import random
import re

import pytest

import axbridge
from support.wire import walk

pytestmark = pytest.mark.engines("chromium")
WHOLE = {"summarize_repeated_subtrees": False, "prune_collapsed_subtrees": False, "max_text_length": 0}
STYLE = """<title>T</title><style>.gone{display:none} #top .gone.back{display:block} .ghost{visibility:hidden}
.seen{visibility:visible} .loud{text-transform:uppercase} .tap{cursor:pointer} .row{display:flex}
@media (min-width:700px){.back{display:none!important}} @media (max-width:40em){.wide{display:none}}
.star::before{content:"\\2605 {"} @layer base{#top .seen{visibility:hidden}}
template{display:none} body div span b, #top li ~ li, body .row > p + p ~ *{text-transform:uppercase}
.row{& > .wide{display:block}}</style>"""
LEAVES = [
    "word{n} ",
    "한글 {n}",
    "<br>",
    '<a href="/p/{n}">link {n}</a>',
    '<a href="/d/{n}">Details</a> | ',
    "<button disabled>Buy</button>",
    '<button class="icon-trash"></button>',
    '<label>Mail {n} <input value="v{n}" required></label>',
    '<input type=password aria-label=Pass value="secret">',
    "<input class=gone type=checkbox id=c{n} checked><label for=c{n}>Agree {n}</label>",
    "<select><option>One<option selected>Two {n}</select>",
    '<img alt="picture {n}">',
    "<input type=range title=Volume>",
    "<textarea placeholder=Say></textarea>",
    "<table><tr><th>Key<td>value {n}<tr><th>Act<td><button>Edit</button></table>",
    "<table><tr><td>left {n}<td>right</table>",
    "<details><summary>More {n}</summary>inside</details>",
    "<b id=l{n} hidden>far {n}</b><button aria-labelledby=l{n}>x</button>",
    "<svg><title>chart {n}</title></svg>",
    "<pre> a\n  b{n}</pre>",
    "<x-y><template shadowrootmode=open><style>i{{display:none}}</style><i>no</i><button><slot></slot></button>"
    "</template>slot {n}<u slot=none>lost</u></x-y>",
]
TAGS = ["div", "span", "p", "ul", "li", "nav", "h2", "section", "article", "header", "b", "fieldset"]
ATTRIBUTES = [f'class="{names}"' for names in ("gone", "gone back", "ghost", "seen", "loud", "tap", "row", "wide")]
ATTRIBUTES += ["class=star", "hidden", "aria-hidden=true", "role=alert", "aria-label=Box", "inert", *[""] * 14]


def generated(seed):
    rng = random.Random(seed)
    numbers = iter(range(10**6))

    def markup(depth):
        if not depth or rng.random() < 0.3:
            return rng.choice(LEAVES).format(n=next(numbers))
        tag, inner = rng.choice(TAGS), "".join(markup(depth - 1) for _ in range(rng.randint(1, 4)))
        return f"<{tag} {rng.choice(ATTRIBUTES)}>{inner}</{tag}>"

    return STYLE + "<body id=top>" + "".join(markup(3) for _ in range(5))


def without_layout(text):
    return [re.sub(r" (onscreen|scrollable)$", "", line) for line in text.splitlines() if not line.startswith("-- scr")]


@pytest.mark.parametrize("mode", ["compact", "interactive", "full"])
def test_generated_pages(page, mode):
    for seed in range(15):
        html = generated(seed)
        live = page.load(html).result(mode=mode, format="text", max_text_length=0, include_urls=True)
        static = axbridge.extract("<!doctype html>" + html, live["url"], mode=mode, include_urls=True, **WHOLE)
        assert static.to_text().splitlines() == without_layout(live["text"]), f"seed {seed}"


@pytest.mark.parametrize(
    "html",
    [
        "<table><a href=/x>fostered</a><tr><td><button>in</button></table><b><p><a href=/y>one</b>two</a>",
        '<a id="1 a.b" href=/a>a</a><a id=x href=/b>b</a><a id=x href=/c>c</a><o:p><a href=/d>d</a></o:p></html><hr>',
        "<div>" * 600 + "<button>deep</button><button>deeper</button>",
        generated(1),
    ],
    ids=["repairs", "ids", "deep", "generated"],
)
def test_selectors_find_the_same_element_in_the_browser(page, html):
    page.load(html)
    nodes = axbridge.extract("<!doctype html>" + html, include_selectors=True, **WHOLE).nodes()
    controls = [node for node in nodes if node.interactive]
    assert controls
    for node in controls:
        found = walk(page.tree(root=node.selector, include_selectors=True, max_text_length=0))
        assert (node.selector, node.name) in [(live.get("selector"), live.get("name", "")) for live in found]
