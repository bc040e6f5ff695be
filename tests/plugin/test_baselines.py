import random
import unicodedata

import pytest

from axbridge import BridgeError, extract
from axbridge.testing import assert_matches_snapshot
from axbridge.testing.matching import Comparison
from axbridge.testing.outline import HEADER, Line, parse, render

HTML = """<title>Café</title><nav><a href=/a>Home</a></nav>
<main><h1>Cart</h1><p>e1 "focused"<label><input type=checkbox checked>Wrap</label><button disabled>Pay</button>"""
PAGE = extract(HTML)
BASELINE = """# axbridge baseline 1
page "Café"
navigation
  link "Home"
main
  heading "Cart" level=1
  "e1 \\"focused\\""
  checkbox "Wrap" checked
  button "Pay" disabled
"""


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.delenv("AXBRIDGE_UPDATE", raising=False)
    return tmp_path / "cart.txt"


def test_a_missing_baseline_fails_until_an_update_writes_it(path):
    with pytest.raises(AssertionError, match=r"no baseline .*--axbridge-update"):
        assert_matches_snapshot(PAGE, path)
    assert not path.exists()
    assert_matches_snapshot(PAGE, path, update=True)
    assert path.read_bytes() == BASELINE.encode()


def test_a_change_fails_with_a_diff_until_an_update_accepts_it(path):
    path.write_bytes(BASELINE.encode())
    changed = extract(HTML.replace(" disabled", ""))
    with pytest.raises(AssertionError, match=r'\n-  button "Pay" disabled\n\+  button "Pay"$'):
        assert_matches_snapshot(changed, path)
    assert_matches_snapshot(changed, path, update=True)
    assert path.read_bytes() == BASELINE.replace(" disabled", "").encode()


@pytest.mark.parametrize("name", ["\uf8ff Sign in", "\u200e - \u200e", "₩12,000 ₹5", "charset=koi8-r é"])
def test_a_baseline_of_odd_symbols_reads_back(path, name):
    page = extract(f"<button>{name}</button>")
    assert_matches_snapshot(page, path, update=True)
    assert_matches_snapshot(page, path)


SAVED = {
    "bom": BASELINE.encode("utf-8-sig"),
    "utf-16": BASELINE.encode("utf-16"),
    "windows": BASELINE.replace("\n", "\r\n").encode("cp1252"),
    "cr": BASELINE.replace("\n", "\r").encode(),
    "tabs": BASELINE.replace("  ", "\t").encode(),
    "spaced": ("\n" + BASELINE.replace("\n", " \n\n")).rstrip().encode(),
    "decomposed": unicodedata.normalize("NFD", BASELINE).encode(),
    "commented": BASELINE.replace("main", "# The cart\nmain").encode(),
    "pasted": f"{HEADER}\n{PAGE.to_text()}".encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_baseline_reads_as_it_was_saved_and_an_update_leaves_it(path, form):
    path.write_bytes(SAVED[form])
    assert_matches_snapshot(PAGE, path)
    assert_matches_snapshot(PAGE, path, update=True)
    assert path.read_bytes() == SAVED[form]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("main", "first line must be"),
        ("# axbridge baseline 3\nmain", "version 3"),
        (f"{HEADER}\n# nothing", "no lines to match"),
        (f"{HEADER}\n<<<<<<< HEAD", "line 2: a merge conflict"),
        (f'{HEADER}\n\nbutton "Pay', "line 3: a quote is not closed"),
        (f"{HEADER}\nbutton “Pay”", "'“' is outside quotes"),
        (f'{HEADER}\n"\\q"', "bad escape"),
        (f"{HEADER}\n- button", "starts with a role"),
    ],
)
def test_a_broken_baseline_names_its_fault(path, text, cause):
    path.write_bytes(text.encode())
    with pytest.raises(BridgeError, match=cause):
        assert_matches_snapshot(PAGE, path, partial=True)


@pytest.mark.parametrize("lines", ["button", 'link "Home"\nbutton disabled', 'main\n heading\n button "Pay"'])
def test_a_partial_baseline_may_leave_out_nodes_and_words(path, lines):
    path.write_text(f"{HEADER}\n{lines}")
    assert_matches_snapshot(PAGE, path, partial=True)


@pytest.mark.parametrize("lines", ["button\nlink", "button\nbutton", "navigation\n button", "link\nbutton checked"])
def test_a_partial_baseline_holds_order_nesting_and_state_even_in_an_update(path, lines):
    path.write_text(f"{HEADER}\n{lines}")
    with pytest.raises(AssertionError, match="line 3 has no match"):
        assert_matches_snapshot(PAGE, path, partial=True, update=True)
    assert path.read_text().endswith(lines)


def test_a_cut_snapshot_is_refused(path):
    with pytest.raises(BridgeError, match="a budget cut"):
        assert_matches_snapshot(extract(HTML, max_nodes=3), path, update=True)


def test_a_damaged_baseline_is_refused_or_reads_back_the_same():
    rng = random.Random(6)
    pieces = [*'"\\ \t\r\n#=~[,é\0\x1b\x85\u2028', "\\u", "\\ud800", " e7 ", "page ", "-- ", " --", ""]
    refused = 0
    for _ in range(3000):
        text = BASELINE
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.randrange(4) :]
        try:
            lines = parse(text, "fuzz")
        except BridgeError as error:
            refused += 1
            assert error.message.isprintable()  # noqa: PT017
        else:
            assert parse(render(lines), "fuzz") == lines
    assert 300 < refused < 2700


def test_a_tree_holds_whatever_is_left_of_it_and_nothing_larger():
    rng = random.Random(6)
    for _ in range(500):
        page, part, kept = [], [], []
        for number in range(12):
            depth = rng.randint(0, len(kept))
            kept[depth:] = [rng.random() < 0.6]
            page.append(Line(depth, (rng.choice("ab"),), number))
            if kept[-1]:
                part.append(Line(sum(kept) - 1, page[-1].words, number))
        assert Comparison().is_part(part, page)
        assert Comparison().is_part(page, part) == (part == page)
