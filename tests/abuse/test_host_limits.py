"""Each limit of the hosts, the decoders and the test tools is refused with little memory and time."""

import os

import pytest

from support.capped import refusal

REPLY = """'{"v":1,"ok":true,"result":{%s}}'"""
DEEP = """('{"role":"a","children":[' * %d + '{"role":"a"}' + ']}' * %d)"""


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("axbridge.parse_reply('[' + '[],' * 2**25)", "limit: the reply is longer than 67108864"),
        ("axbridge.attach(lambda script: b'[' * (2**26 + 1)).snapshot()", "limit: the reply is longer than 67108864"),
        ("axbridge.parse_update('[' * 2**26)", "limit: the reply nests more than 64"),
        (f"axbridge.parse_reply({REPLY} % ('\"tree\":' + {DEEP % (64, 64)}))", "limit: the reply nests more than 64"),
        (
            "axbridge.apply_changes({'role': 'a'}, [{'op': 'add', 'path': [0] * 10**6, 'node': {'role': 'a'}}])",
            "limit: the reply nests more than 64",
        ),
        ("axbridge.attach(str, timeout=86_401)", "bad_request: timeout must be above 0 and at most 86400"),
        ("axbridge.attach(str, max_nodes=10**5000)", "bad_request: option max_nodes must be a whole number"),
    ],
    ids=["reply", "host's reply", "nested JSON", "nested nodes", "path", "timeout", "number"],
)
def test_a_value_past_its_limit(code, message):
    assert refusal(code).startswith(message)


READERS = {
    "capabilities": ("from axbridge.appium import read_capabilities as read; read(sys.argv[1])", "larger than 1 MB"),
    "baseline": (
        """
        from axbridge.testing import assert_matches_snapshot
        page = axbridge.parse_reply('{"v":1,"ok":true,"result":{"tree":{"role":"document"}}}')
        assert_matches_snapshot(page, sys.argv[1])
        """,
        "larger than",
    ),
}


@pytest.mark.parametrize(("code", "words"), READERS.values(), ids=READERS)
def test_a_file_past_its_limit(code, words, tmp_path):
    path = tmp_path / "huge"
    path.touch()
    os.truncate(path, 2**33)
    message = refusal(code, path)
    assert message.startswith("limit: ")
    assert words in message


def test_a_baseline_of_one_endless_word(tmp_path):
    path = tmp_path / "baseline.txt"
    path.write_text("# axbridge baseline 1\n" + "a" * 15 * 2**20 + ' "')
    assert "line 2: a quote is not closed" in refusal(READERS["baseline"][0], path)
