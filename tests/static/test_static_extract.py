import json
import random
import subprocess
import sys

import pytest

import axbridge
from axbridge.loading.saved_pages import MAX_FILE_SIZE, page_text
from axbridge.static.document import Document

ALL_LINKS = {"summarize_likely_link_farms": False, "summarize_large_subtrees": False}
LINKS = "<nav>" + "".join(f"<a href=/{n}>Link {n}</a>" for n in range(100)) + "</nav>"


def text(html, **options):
    return axbridge.extract(html, **options).to_text()


@pytest.mark.parametrize(
    ("html", "options", "code", "cause"),
    [
        (b" \n", {}, "bad_request", "empty"),
        (b"%PDF-1.7\n%\xe2\xe3", {}, "bad_request", "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", {}, "bad_request", "binary"),
        (None, {}, "bad_request", "NoneType"),
        ("<p>x", {"viewport_only": True}, "bad_request", "viewport_only needs layout"),
        ("<p>x", {"redact": "p["}, "bad_request", "redact"),
        ("<p>x<p>y", {"root": "p"}, "ambiguous", "2 elements"),
        ("<p>x", {"root": "e99"}, "not_found", "e99"),
        ("<p>x", {"cursor": "00000000.1"}, "stale_ref", "cursor"),
        ("<p>x", {"max_chars": 5}, "limit", "no room"),
    ],
)
def test_bad_input(html, options, code, cause):
    with pytest.raises(axbridge.BridgeError, match=cause) as error:
        axbridge.extract(html, **options)
    assert error.value.code == code


def test_oversized_input():
    with pytest.raises(axbridge.BridgeError, match="larger than"):
        axbridge.extract(b"x" * (MAX_FILE_SIZE + 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "euc-kr"])
def test_encodings_line_ends_and_case(encoding):
    html = "<meta charset=euc-kr>\n<h1>회원 가입</h1>\n<button>확인</button>"
    assert text(html.upper().replace("\n", "\r\n").encode(encoding)) == text(html)


def test_http_charset_wins_over_meta():
    html = "<meta charset=koi8-r><p>Привет, мир"
    assert page_text(html.encode("cp1251"), "windows-1251") == html


@pytest.mark.parametrize(
    "before", ["<div>" * 20_000, "<ul><li>" * 400, "<h1>" + "<span>" * 400, "</html>", "a\0\x01"], ids=len
)
@pytest.mark.parametrize("mode", ["full", "compact", "interactive"])
def test_nothing_vanishes(before, mode):
    html = f"<p>start</p>{before}<button>End</button>"
    assert axbridge.extract(html, mode=mode, summarize_repeated_subtrees=False).find("button", "End")
    assert Document(html).root.findtext(".//button") == "End"


def test_a_summary_says_what_it_left_out_and_how_to_read_it():
    short = axbridge.extract(LINKS)
    assert len(short.find_all("link")) == 24
    advice = " ".join(f"{option}=False" for option in ALL_LINKS)
    assert short.find("note").name == f"76 more links left out: read with {advice}"
    assert short.to_dict()["cut"] == {"summarized": 76}
    assert len(axbridge.extract(LINKS, **ALL_LINKS).find_all("link")) == 100
    assert len(axbridge.extract(LINKS, mode="full").find_all("link")) == 100


def test_long_lists_and_copies_are_shortened_but_prose_is_not():
    items = "<ul>" + "".join(f"<li>Item {n}" for n in range(200)) + "</ul>"
    wiki = "".join(f"<h2>Part {n}</h2><p>See <a href=/a{n}>a</a> and <a href=/b{n}>b</a>." for n in range(12))
    assert "120 more items" in text(items)
    assert "140 more items" in text(items + "<p class=comment>hi" * 8)
    assert "Item 199" in text(wiki + items)
    assert "7 more copies" in text("<article><h3>Loading</h3></article>" * 10)
    assert "Line 299" in text("".join(f"<p>Line {n}" for n in range(300)))


@pytest.mark.parametrize(
    ("html", "option"),
    [
        ("<button aria-expanded=false aria-controls=m>Menu</button><p id=m>Inside", "prune_collapsed_subtrees"),
        ('<div class="modal fade">Inside</div><div class="modal show">Menu</div>', "prune_likely_closed_overlays"),
    ],
)
def test_closed_regions_leave_a_note(html, option):
    assert "Inside" not in text(html)
    assert "Menu" in text(html)
    assert f"{option}=False" in text(html)
    assert "Inside" in text(html, **{option: False})


def test_secrets_are_in_no_result():
    html = """<input id=p type=password value=hunter2 data-x=hunter2><input type=hidden value=hunter2>
    <button aria-labelledby=p>Go</button><p class=s title=hunter2>hunter2</p>
    <select autocomplete=cc-exp-year><option>hunter2</select><select><option class=s>hunter2</select>"""
    for mode in ("full", "compact"):
        snap = axbridge.extract(html, mode=mode, redact=".s", include_hidden=True, include_attributes=True)
        assert "hunter2" not in json.dumps(snap.to_dict())
        assert "filled" in snap.to_text()


def test_a_cut_text_is_read_whole_by_its_ref():
    html = "<p>" + "long " * 100 + "</p><button>Go</button>"
    ref = axbridge.extract(html).find("text").ref
    assert axbridge.extract(html, root=ref, max_text_length=0).find("text").name == ("long " * 100).strip()


def test_a_cursor_reads_everything_once_within_the_budget():
    names, cursor = [], None
    while cursor or not names:
        snap = axbridge.extract(LINKS, format="text", max_chars=300, cursor=cursor, **ALL_LINKS)
        assert len(snap.to_text()) <= 300
        names += [node.name for node in snap.find_all("link")]
        cursor = snap.next_cursor
    assert names == [f"Link {n}" for n in range(100)]


def test_random_style_sheets_never_break_extraction():
    parts = [
        *"{}{}();:,&\"'\\[]*>! \n",
        "/*",
        "*/",
        "@media ",
        "@layer ",
        "not ",
        "min-width:",
        "1/0",
        ".a",
        "p",
        "::before",
    ]
    parts += [
        "display:none",
        "content:",
        ":not(",
        ":is(",
        ":has(",
        "\\110000",
        "\\d800",
        "\\0",
        "important",
        "<![CDATA[",
    ]
    rng = random.Random(5)
    for _ in range(600):
        css = "".join(rng.choices(parts, k=rng.randint(1, 40)))
        document = Document(f"<style>u{{display:none!important}}{css}</style><p class=a><a href=/>x</a><u>y</u>")
        assert document.is_hidden(document.root.find(".//u")), css
        document.name(document.root.find(".//a")).encode()


@pytest.mark.parametrize("unit", ["/*", '"\\', "a{", "a,b{&&{", "(", ":is(", "[", "; ", " ", ".a", "\\", "not ", "1"])
def test_repetitive_style_sheets_end(unit):
    """Backtracking on 100,000 copies would not end."""
    run = unit * 100_000
    sheets = (run, f"{run[:40_000]} q{{display:none}}", f"@media {run[:900]}{{q{{display:none}}}}", f"q{{color:{run}}}")
    assert "seen" in text("".join(f"<style>{sheet}</style>" for sheet in sheets) + "<p>seen")


def test_long_chains_of_combinators_end():
    rules = "p" + " div" * 12 + ", p" + "~div" * 6 + ", :is(p" + " div" * 12 + "){display:none}"
    assert "seen" in text(f"<style>{rules}</style>" + "<div></div>" * 300 + "<div>" * 100 + "seen")


def test_a_bare_cdata_section_holds_no_rules():
    assert "seen" in text("<style><![CDATA[ a{} p{display:none} ]]></style><p>seen")
    assert "seen" not in text("<style>/*<![CDATA[*/ p{display:none} /*]]>*/</style><p>seen")


def test_importing_loads_no_parser():
    code = "import sys, axbridge; sys.exit('lxml' in sys.modules or 'selectolax' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_slider_with_a_tiny_step_starts_in_the_middle():
    html = f"<input type=range min=-9e99 max=9e99 step=.{'0' * 300}1>"
    assert abs(float(axbridge.extract(html).find("slider").value)) < 1e90


def test_comments_do_not_split_a_text():
    assert axbridge.extract("<p>a<!---->b<!---->c<!----><b>d</b>").find("text").name == "abcd"


def test_a_carriage_return_in_a_shadow_root_is_kept():
    assert '"a\\u000db"' in text("<p><template shadowrootmode=open><pre>a&#13;b</pre></template>")
