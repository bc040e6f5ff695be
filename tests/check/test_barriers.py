import pytest

import axbridge
from support.barriers import BLOCKED, COOKIES, OPEN, article

CASES = [pytest.param(kind, html, id=f"{kind}-{n}") for kind, pages in BLOCKED.items() for n, html in enumerate(pages)]


@pytest.mark.parametrize(("kind", "html"), CASES)
def test_a_barrier_blocks_and_a_browser_is_never_advised_twice(kind, html):
    check = axbridge.check_page(html, "https://site.example/a")
    assert check.kind == ("empty" if kind == "client-shell" else "blocked-page")
    assert (check.barriers[0]["kind"], check.barriers[0]["blocking"]) == (kind, True)
    assert check.status == ("verify" if kind == "paywall" else "needs-browser")

    again = axbridge.check_page(html, "https://site.example/a", rendered=True)
    assert again.status == "verify"
    assert "use-browser" not in [step["action"] for step in (again.next, *again.alternatives)]


@pytest.mark.parametrize("name", OPEN)
def test_a_look_alike_is_open(name):
    check = axbridge.check_page(OPEN[name])
    assert [barrier for barrier in check.barriers if barrier["blocking"]] == []
    assert check.status == "ready"


def test_a_notice_that_does_not_block_is_reported_with_the_way_to_decline():
    (barrier,) = axbridge.check_page(article() + COOKIES).barriers
    assert (barrier["kind"], barrier["blocking"], barrier["selector"]) == ("cookie-consent", False, "#no")


def test_a_sign_in_form_does_not_block_an_app_with_few_words():
    form = "<form><input type=email><input type=password><button>Go</button></form>"
    app = "<main><input type=search><select><option>Korea</select><input type=checkbox></main>"
    assert [axbridge.check_page(html).kind for html in (form, app + form)] == ["blocked-page", "interactive-page"]


@pytest.mark.parametrize(
    "fields",
    [
        "<input type=email id=first><input type=password class=x>",
        "<input type=password class=x><input type=email id=first>",
        "<input type=password tabindex=-1><input type=email id=first><input type=password>",
        "<input name=url aria-hidden=true><input type=email id=first><input type=password class=hiddenField>",
        "<input type=email value=kim@a.example><input type=password id=first><input type=checkbox>",
    ],
)
def test_a_sign_in_starts_at_the_first_field_that_a_user_must_fill(fields):
    check = axbridge.check_page(f"<link rel=stylesheet href=a.css><h1>Croeso</h1><form>{fields}<button>Nesaf</button>")
    assert (check.barriers[0]["kind"], check.next["selector"]) == ("login", "#first")
