import os
import subprocess
import sys
from pathlib import Path

import pytest

import axbridge
from support.barriers import BLOCKED, OPEN, article
from support.toolchain import ROOT

URL = "https://site.example/a"
CORPUS = Path(os.environ.get("AXBRIDGE_CORPUS") or ROOT.parent / "shared" / "corpus") / "pages"
# Model-labelled: the kinds that fit each category of the corpus. A search engine's home page holds no results.
READABLE, USABLE = {"content-page"}, {"page", "interactive-page"}
KINDS = {
    **dict.fromkeys(("article", "docs", "forum", "github", "news-article", "wikipedia", "corporate"), READABLE),
    **dict.fromkeys(("challenge", "login", "paywall"), frozenset({"blocked-page"})),
    **dict.fromkeys(("aggregator", "news-front"), frozenset({"page"})),
    **dict.fromkeys(("app", "government"), READABLE | USABLE),
    "ecommerce": USABLE,
    "form": {"interactive-page"},
    "search": {"search-results"},
}


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus of saved pages is absent; set AXBRIDGE_CORPUS")
def test_each_saved_page_gets_a_kind_that_fits_its_category():
    rows = [line.split("\t") for line in (CORPUS / "SOURCES.tsv").read_text().splitlines()[1:]]
    wrong = {}
    for file, *_, category, _encoding in rows:
        kind = axbridge.check_page((CORPUS / file).read_bytes()).kind
        if kind not in (USABLE if category == "search" and not file.startswith("serp") else KINDS[category]):
            wrong[file] = kind
    assert rows
    assert wrong == {}


@pytest.mark.parametrize(
    ("html", "kind", "action"),
    [
        (article(), "content-page", "read"),
        (OPEN["contact form with a captcha"], "interactive-page", "interact"),
        ("<ul>" + "<li><a href=/b>A story of some kind</a>" * 30, "page", "read"),
        ("<frameset><frame src=/b></frameset>", "page", "run"),
        ("<title>Nothing</title><p hidden>Here", "empty", "stop"),
        ("<meta http-equiv=refresh content='0; URL=/b'>", "empty", "run"),
        ("<meta http-equiv=refresh content='0; URL=file:///b'>", "empty", "stop"),
    ],
)
def test_kinds_and_their_steps(html, kind, action):
    check = axbridge.check_page(html, URL)
    assert (check.kind, check.next["action"]) == (kind, action)
    if action == "read":
        assert check.next["field"] in check.to_dict(brief=True)


@pytest.mark.parametrize(
    ("html", "http_status", "status", "action"),
    [
        (BLOCKED["client-shell"][0], 404, "error", "stop"),
        (BLOCKED["login"][0], 410, "error", "stop"),
        (BLOCKED["bot-challenge"][0], 429, "error", "retry-later"),
        (BLOCKED["bot-challenge"][0], 503, "needs-browser", "use-browser"),
        ("<h1>Down", 503, "error", "retry-later"),
        ("<h1>Who?", 401, "needs-browser", "interact"),
    ],
)
def test_the_step_follows_the_http_status(html, http_status, status, action):
    check = axbridge.check_page(html, URL, http_status=http_status)
    assert (check.status, check.next["action"]) == (status, action)


def test_the_brief_form_is_a_part_of_the_whole():
    check = axbridge.check_page(article(), URL)
    whole, brief = check.to_dict(), check.to_dict(brief=True)
    assert whole["v"] == 1
    assert {"outline", "alternatives"} <= whole.keys() - brief.keys()
    assert brief == {key: whole[key] for key in brief}


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("STRASSE  it's 12", {"found": True, "selector": "#p"}),
        ("weight 3 kg", {"found": True}),
        ("a map", {"found": True, "in": "label"}),
        ("folded", {"found": True, "in": "details"}),
        ("unshown", {"found": False, "in": "hidden"}),
        ("in a script", {"found": False}),
        ("hunter2", {"found": False}),
    ],
)
def test_find(query, expected):
    html = article("""<p id=p>Straße <b>it’s</b>&nbsp;12</p><table><tr><td>Weight<td>3 kg</table><img alt="A map">
        <details><summary>More</summary>Folded</details><p hidden>Unshown</p><script>"in a script"</script>
        <textarea autocomplete=one-time-code>hunter2</textarea>""")
    check = axbridge.check_page(html, find=[query])
    assert expected.items() <= check.find[0].items()
    assert check.status == ("ready" if expected["found"] else "verify")


@pytest.mark.parametrize("arguments", [{"html": 1}, {"url": 1}, {"find": [" "]}, {"find": 1}, {"http_status": "404"}])
def test_bad_arguments_are_named(arguments):
    with pytest.raises(ValueError, match=f"(?i){next(iter(arguments))}"):
        axbridge.check_page(**{"html": "<p>Hi", **arguments})


def test_importing_the_package_loads_no_parser_or_client():
    code = "import sys, axbridge; print({'lxml', 'httpx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
