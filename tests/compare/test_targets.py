import json
import random

import httpx
import pytest

from axbridge import BridgeError
from axbridge.compare.serving import served
from axbridge.compare.targets import read_list, read_targets

SECOND = {"target": "https://kim:pw@shop.example/", "category": "상점", "language": "ko", "gate": False, "floor": 0.5}
LIST = json.dumps({"v": 1, "targets": ["a.html", SECOND]}, indent=1, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_list_is_read_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "list.json").write_text(LIST, encoding, newline="\r\n")
    first, second = read_targets([str(tmp_path / "list.json")], 0.9)
    assert (first.target.file, first.gate, first.floor) == (tmp_path / "a.html", True, 0.9)
    assert (second.name, second.category, second.gate, second.floor) == ("https://shop.example/", "상점", False, 0.5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('"a.html"', "or have the form"),
        ('{"v": 2, "targets": ["a"]}', "version is 2"),
        ('{"v": 1, "targets": []}', "one or more"),
        ('{"v": 1, "targets": ["a", {"target": "b", "flor": 1}]}', "target 2: unknown key 'flor'"),
        ('{"v": 1, "targets": [{"target": "b", "floor": 95}]}', "from 0 to 1"),
        ('{"v": 1, "targets": [{"target": "b", "floor": NaN}]}', "from 0 to 1"),
        ('{"v": 1, "targets": [{"target": "b", "gate": "false"}]}', "true or false"),
        ('{"v": 1, "targets": [{"target": "b", "target": "c"}]}', "given twice"),
        ('{"v": 1, "targets": ["ftp://a.example/"]}', "http or https"),
        pytest.param("[" * 100_000, "not a list of targets", id="deep"),
    ],
)
def test_a_bad_list_names_the_cause(tmp_path, text, cause):
    (tmp_path / "list.json").write_text(text)
    with pytest.raises(BridgeError, match=cause):
        read_list(tmp_path / "list.json", 0.9)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '["a.html", {"url": "https://b.example/?x=1,2"},]'),
        ("a.txt", "# Pages\r\na.html\r\n\r\n  https://b.example/?x=1,2 \r\n"),
        ("a.csv", 'a.html\n"https://b.example/?x=1,2"'),
        ("a.CSV", 'Owner, URL\nKim, a.html\n,\n"Lee\nand Jo","https://b.example/?x=1,2",\n'),
        ("a.csv", "sep=;\r\ntarget;notes\r\na.html\r\nhttps://b.example/?x=1,2;new"),
        ("a.tsv", "target\tlanguage\ra.html\ten\rhttps://b.example/?x=1,2\t"),
    ],
)
def test_other_forms_of_a_list(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode("utf-8-sig"))
    first, second = read_targets([str(tmp_path / name)], 0.9)
    assert (first.target.file, second.target.url) == (tmp_path / "a.html", "https://b.example/?x=1,2")


def test_a_sheets_cells_are_typed(tmp_path):
    (tmp_path / "a.csv").write_text("target;gate;floor\na;FALSE;0,5\nb;yes;75%\nc;;")
    entries = read_list(tmp_path / "a.csv", 0.9)
    assert [(entry.gate, entry.floor) for entry in entries] == [(False, 0.5), (True, 0.75), (True, 0.9)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a.html,news", "must name the columns"),
        ("target,flor\na,1", "unknown column 'flor'"),
        ("target,url\na,b", "two columns"),
        ("url,gate\nhttps://a.example/?x=1,2,true", "put quotes around"),
        ("url,gate\na,maybe", "target 1: .* true or false"),
        ('url\n"a', "line 2 is not CSV"),
        ("url", "one or more"),
    ],
)
def test_a_bad_sheet_names_the_cause(tmp_path, text, cause):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(BridgeError, match=cause):
        read_list(tmp_path / "a.csv", 0.9)


def test_damaged_lists_are_read_or_refused(tmp_path):
    chance, file, read = random.Random(6), tmp_path / "list.json", 0
    pieces = [b"", b"\\u0000", b"\\ud800", b"null", b"[]", b"{}", b"1e999", b'"', b"\xff", b"//[", b"x" * 5000]
    for _ in range(1500):
        data = bytearray(LIST.encode())
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(data))
            data[at : at + chance.randrange(6)] = chance.choice(pieces)
        file.write_bytes(data)
        try:
            entries = read_list(file, 0.9)
        except BridgeError:
            continue
        read += 1
        assert all(entry.name and 0 <= entry.floor <= 1 and isinstance(entry.gate, bool) for entry in entries)
    assert 50 < read < 1450


def test_only_the_parts_of_a_page_are_served(tmp_path):
    (tmp_path / "site").mkdir()
    for name in ("site/a.css", "site/caps.json", "above.css"):
        (tmp_path / name).write_text("x")
    with (
        served(tmp_path / "site/한 글.html", "<p>é", port=0, offline=False) as url,
        httpx.Client(trust_env=False) as web,
    ):
        folder = url.rpartition("/")[0]
        assert web.get(url).content.decode("utf-8-sig") == "<p>é"
        paths = ("a.css", "caps.json", "%2e%2e/above.css", "../a.css")
        assert [web.get(f"{folder}/{path}").status_code for path in paths] == [200, 404, 404, 404]
