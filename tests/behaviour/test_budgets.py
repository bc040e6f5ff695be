"""Nothing is cut silently: each cut says how much, and how to read it."""

import json
import re
import struct

import pytest

from support.page import Page
from support.wire import Json, error_of, walk, words

FORMATS = pytest.mark.parametrize("output", ["json", "text"])


def rows(count: int) -> str:
    return "<ul>" + "".join(f"<li><a href=/>Row{number}</a>" for number in range(count)) + "</ul>"


def body(result: Json) -> str:
    return str(result.get("text") or json.dumps(result["tree"], separators=(",", ":"), ensure_ascii=False))


def read_all(page: Page, **options: object) -> list[Json]:
    results = [page.result(**options)]
    while cursor := results[-1].get("nextCursor"):
        assert len(results) < 100, "The cursor does not advance."
        results.append(page.result(cursor=cursor, **options))
    return results


def row_numbers(results: list[Json]) -> list[int]:
    return sorted(int(number) for result in results for number in re.findall(r"Row(\d+)", body(result)))


@FORMATS
def test_a_huge_page_keeps_to_the_budget_and_says_what_is_left(page: Page, output: str) -> None:
    result = page.load(rows(5000)).result(format=output, max_chars=2000)
    assert 1000 < len(body(result)) <= 2000
    assert "Row0" in body(result)
    assert result["cut"]["nodes"] > 4800
    assert result["nextCursor"]


def test_the_text_itself_says_how_to_read_on(page: Page) -> None:
    result = page.load(rows(100)).result(format="text", max_chars=600)
    assert result["nextCursor"] in result["text"]


@FORMATS
@pytest.mark.parametrize("scroll", [0, 900])
def test_cursors_give_every_row_once(page: Page, output: str, scroll: int) -> None:
    page.load(rows(120)).run(f"scrollTo(0, {scroll})")
    budget = 900 if output == "text" else 4000
    results = read_all(page, format=output, max_chars=budget)
    left = [result["cut"]["nodes"] for result in results[:-1]]
    assert len(results) > 2
    assert max(len(body(result)) for result in results) <= budget
    assert left == sorted(set(left), reverse=True)
    assert row_numbers(results) == list(range(120))


def test_max_nodes_is_a_budget_too(page: Page) -> None:
    results = read_all(page.load(rows(30)), max_nodes=12)
    assert max(len(list(walk(result["tree"]))) for result in results) <= 12
    assert row_numbers(results) == list(range(30))


@FORMATS
@pytest.mark.parametrize("dialog", ["<dialog open>{}</dialog>", "<div role=dialog>{}</div>"])
def test_an_open_dialog_survives_a_small_budget(page: Page, output: str, dialog: str) -> None:
    page.load(rows(500) + dialog.format("<button>Accept</button><button>Refuse</button>"))
    kept = body(page.result(format=output, max_chars=800))
    assert "Accept" in kept
    assert "Refuse" in kept


def test_the_focus_and_the_viewport_survive_a_small_budget(page: Page) -> None:
    page.load(rows(500) + "<input id=t aria-label=Focus>")
    page.run("t.focus({preventScroll: true}); document.links[250].scrollIntoView()")
    kept = page.text(max_chars=800)
    assert '"Focus"' in kept
    assert '"Row252"' in kept
    assert '"Row0"' not in kept


@FORMATS
def test_a_budget_that_the_page_just_fits_cuts_nothing(page: Page, output: str) -> None:
    whole = page.load(rows(20)).result(format=output)
    assert page.result(format=output, max_chars=len(body(whole))) == whole


@FORMATS
def test_a_budget_too_small_for_anything_is_refused(page: Page, output: str) -> None:
    error = error_of(page.load(rows(3)).raw(format=output, max_chars=5))
    assert error["code"] in ("limit", "bad_request")
    assert "maxChars" in error["message"]


def test_a_cursor_from_another_document_is_refused(page: Page) -> None:
    cursor = page.load(rows(30)).result(max_nodes=9)["nextCursor"]
    assert "cursor" in error_of(page.load(rows(30)).raw(max_nodes=9, cursor=cursor))["message"]


def test_a_long_text_says_so_and_can_be_read_whole_by_its_ref(page: Page) -> None:
    text = "".join(f"{number:04}" for number in range(250))
    result = page.load(f"<p>{text}</p><p>Other</p>").result()
    [node] = [node for node in walk(result["tree"]) if "cut" in node]
    assert len(node["name"]) <= 241
    assert node["name"] == text[: len(text) - node["cut"]] + "…"
    assert result["cut"] == {"texts": 1}
    assert node["ref"] in page.text()
    assert words(page.tree(root=node["ref"], max_text_length=0)) == text


def test_a_shortened_name_has_the_hash_of_the_whole(page: Page) -> None:
    name = "Pay 😀 now, or else later"
    expected = 0x811C9DC5
    for (unit,) in struct.iter_unpack("<H", name.encode("utf-16-le")):
        expected = (expected ^ unit) * 0x01000193 % 2**32
    assert page.load(f"<button>{name}</button>").node("button", max_text_length=9)["nameHash"] == expected


@pytest.mark.parametrize("limit", [8, 9])
def test_a_cut_never_splits_a_surrogate_pair(page: Page, limit: int) -> None:
    node = page.load(f"<input id=t aria-label={'😀' * 20} value={'😀' * 20}>").by_id(max_text_length=limit)
    assert set(node["name"]) == set(node["value"]) == {"😀", "…"}
