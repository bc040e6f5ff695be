import pytest

import axbridge
from axbridge.compare.references import outline_rows
from axbridge.compare.scores import score, shown
from axbridge.compare.sides import Reading
from axbridge.compare.trees import Row, pairs_of, rows_of, tidy
from axbridge.compare.verdict import classify, shortfalls

CHALLENGE = "<title>Just a moment...</title><p>Checking your browser before accessing the site.<div class=g-recaptcha>"
SHELL = "<div id=root></div><script src=app.js></script>"
PAGE = "<h1>Tea</h1><p>Green and black.</p><button>Buy</button>"
MORE = PAGE + "".join(f"<a href=/{n}>Kind {n}</a>" for n in range(9))


def pairs(*nodes):
    return pairs_of(tidy(Row(0, *node.split(":")) for node in nodes))


def reading(html, later=None):
    def rows(page):
        return rows_of(axbridge.extract(page, mode="full").tree)

    return Reading(rows=rows(html), check=axbridge.check_page(html), later_rows=later and rows(later))


def test_each_figure_follows_its_definition():
    reference = pairs("button:Pay", "button:Pay", "link:Home", "heading:Cart", "img:Tea", "text:Two", "text:Items")
    figures = score(reference, pairs("button:Pay", "link:Home", "img:Tea", "text:Two", "link:Other"))
    assert figures == pytest.approx(
        {
            "agentScore": 0.40 * 2 / 3 + 0.25 / 2 + 0.20 / 2 + 0.15 * 4 / 5,
            "overlap": 4 / 7,
            "recall": 4 / 7,
            "precision": 4 / 5,
            "actionableRecall": 2 / 3,
            "navigationRecall": 1 / 2,
            "structuralRecall": 1 / 2,
            "textRecall": 1 / 2,
            "contentRecall": 2 / 4,
        }
    )


def test_an_empty_part_is_not_measured():
    assert score(pairs(), pairs("button:Pay"))["agentScore"] is None
    figures = score(pairs("button:Pay"), pairs("button:Pay"))
    assert (figures["agentScore"], figures["navigationRecall"]) == (1, None)
    assert score(pairs("button:Pay"), pairs())["agentScore"] == 0
    assert (shown(0.99999), shown(1.0), shown(None)) == ("0.999", "1.000", "–")


def test_names_and_chromiums_roles_are_normalised():
    theirs = pairs("image:A  CAT", "StaticText:• one", "DisclosureTriangle:\ue001More", "LayoutTableCell:x", "link:")
    assert theirs == pairs("img:a cat", "text:One", "button:more")


def test_agent_browsers_outline_is_read_without_the_values_of_fields():
    recorded = (
        '- heading "a \\"b\\"" [level=1, ref=e1]\n- textbox "Card" [ref=e2]: 4111\n  - StaticText "4111"\n'
        '- textbox "Note" [ref=e3]: q\n- button "w"\n  - generic\n    - StaticText "q"\n- button "Go" [ref=e4]\n'
    )
    assert pairs_of(outline_rows(recorded)) == pairs('heading:a "b"', "textbox:Card", "textbox:Note", "button:Go")


@pytest.mark.parametrize(
    ("expected", "static", "desktop", "later"),
    [
        ("usable", PAGE, PAGE, PAGE),
        ("needs-browser", PAGE, MORE, MORE),
        ("over-collected", MORE, PAGE, PAGE),
        ("volatile", PAGE, PAGE, MORE),
        ("shell", SHELL, PAGE, PAGE),
        ("challenge", CHALLENGE, CHALLENGE, None),
        ("reference-challenge", PAGE, CHALLENGE, None),
        ("reference-missing", PAGE, "<p></p>", None),
    ],
)
def test_classes(expected, static, desktop, later):
    readings = {
        "static": reading(static),
        "desktop": reading(desktop, later),
        "reference": Reading(rows=reading(desktop).rows),
    }
    figures = score(pairs_of(readings["reference"].rows), pairs_of(readings["static"].rows))
    assert classify(readings, {"static/reference": figures}) == expected


def test_a_gate_does_not_pass_on_a_challenge_or_on_nothing():
    assert "challenge" in next(shortfalls({"desktop": reading(CHALLENGE)}, {"agentScore": 1}, "desktop", 0.9))
    assert "not measured" in next(shortfalls({"desktop": reading(PAGE)}, {"agentScore": None}, "desktop", 0))
    assert not list(shortfalls({"desktop": reading(PAGE)}, {"agentScore": 0.9}, "desktop", 0.9))
