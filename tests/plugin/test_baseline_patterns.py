import re

import pytest

from axbridge import BridgeError, extract
from axbridge.testing import assert_matches_snapshot
from axbridge.testing.outline import HEADER, PATTERN_HEADER


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.delenv("AXBRIDGE_UPDATE", raising=False)
    return tmp_path / "order.txt"


def matches(html, path, **options):
    try:
        assert_matches_snapshot(extract(html), path, **options)
    except AssertionError:
        return False
    return True


@pytest.mark.parametrize(
    ("varying", "written", "texts", "wrong"),
    [
        ("time", "{time}", ["9:05", "23:59:01.250", "5:24:13\u202fPM", "1:00 a.m."], ["NaN:NaN", "", "9:05 or so"]),
        ("date", "{date}", ["2030-01-31", "31.1.30", "May 3rd, 2030", "3 Sept", "2030년 3월 1일"], ["Invalid Date"]),
        ("id", "{id}", ["ORD-8812", "3f2b8c1e-9d4a-4b6f-a1c2-7e5d9f0b3a61", "deadbeef"], ["undefined", "A 1234"]),
        ("number", "{number}", ["1,299.50", "7"], ["NaN", "-7", "7 8"]),
        (["date", "time"], "{date}T{time}Z", ["2030-01-31T09:00:00Z", "2031-12-01T23:10:59.120Z"], ["2030-01-31"]),
        (re.compile("Kim|Lee"), "{any}", ["Kim", 'a "quoted" name', ""], []),
    ],
)
def test_a_pattern_is_written_and_matches_only_its_kind(path, varying, written, texts, wrong):
    def page(text):
        return f"<h2>Order ({text})</h2><input aria-label=Of value='({text})'>"

    assert_matches_snapshot(extract(page(texts[0])), path, update=True, varying=varying)
    lines = [f'heading "Order ({written})"', f'textbox "Of" value="({written})"']
    assert path.read_text(encoding="utf-8").splitlines() == [PATTERN_HEADER, 'page ""', *lines]
    assert [text for text in texts + wrong if matches(page(text), path)] == texts
    assert matches(page(texts[1]) + "<p>More", path, partial=True)
    assert not matches(page(texts[0]).replace("Order", "Refund"), path)


def test_an_update_keeps_the_patterns_that_still_match_and_a_diff_leaves_them_out(path):
    path.write_text(f'{PATTERN_HEADER}\npage ""\n"Hello {{any}}"\n"At {{time}}"\nbutton "Pay"\n"Ref {{id}}"')
    page = extract("<p>New<p>Hello Kim<p>At 9:30<p><button>Buy</button><p>Ref lost<p>Hello again")
    with pytest.raises(AssertionError, match=r'\n\+"New"\n "Hello {any}"\n "At {time}"\n-button "Pay"'):
        assert_matches_snapshot(page, path)
    assert_matches_snapshot(page, path, update=True)
    kept = ['"New"', '"Hello {any}"', '"At {time}"', 'button "Buy"', '"Ref lost"', '"Hello again"']
    assert path.read_text().splitlines()[2:] == kept


def test_a_pages_own_braces_are_text(path):
    path.write_text(f'{HEADER}\npage ""\n"At {{time}}"')
    assert matches("At {time}", path)
    with pytest.raises(AssertionError, match=f"needs the first line '{PATTERN_HEADER}'"):
        assert_matches_snapshot(extract("At 9:30"), path)
    assert_matches_snapshot(extract("<p>At {time}<p>9:30"), path, update=True, varying="time")
    assert matches("<p>At {time}<p>9:31", path)
    assert not matches("<p>At 9:31<p>9:31", path)
    assert not matches("<p>At {time}<p>{time}", path)


def test_many_wildcards_end(path):
    path.write_text(f'{PATTERN_HEADER}\npage ""\n"{"{any}a" * 50}b"')
    assert not matches("a" * 200, path)


@pytest.mark.parametrize(
    ("one", "other", "is_style"),
    [
        ("<button>SIGN IN</button>", "<button>Sign in</button>", True),
        ("<button>back</button>", "<button>Back</button>", True),
        ("<h2>STRASSE</h2>", "<h2>Straße</h2>", True),
        ("<h2>Your cart</h2>", "<h2>your Cart</h2>", False),
        ("<input value=KR>", "<input value=kr>", False),
        ("<button>SIGN IN</button>", "<button>Sign out</button>", False),
    ],
)
def test_only_a_styled_case_is_passed_over(path, one, other, is_style):
    for recorded, shown in ((one, other), (other, one)):
        path.unlink(missing_ok=True)
        assert_matches_snapshot(extract(recorded), path, update=True)
        assert matches(shown, path) == is_style
        assert not matches(shown, path, exact_case=True)


@pytest.mark.parametrize("varying", ["clock", [3], None, re.compile(b"x")])
def test_an_unknown_pattern_is_refused(path, varying):
    with pytest.raises(BridgeError, match="varying takes 'date', 'time'"):
        assert_matches_snapshot(extract("Hi"), path, varying=varying)
