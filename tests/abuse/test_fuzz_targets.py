"""The comparison's inputs: lists of targets, and agent-browser's outline."""

import json
import random

from axbridge import BridgeError
from axbridge.compare.references import outline_rows
from axbridge.compare.targets import read_targets
from axbridge.compare.trees import Row

ROUNDS = 500
PARTS = ["a.html", "http://", "HTTPS://", "file://", "file:", "/", "..", "kim:pw@", "shop.example", ":80", ":99999"]
PARTS += [*"[]#?% é\u2100\u202e\0\ud800\\", "%00", "%ff", "xn--", "x" * 300]


def test_any_target_is_a_web_url_or_a_file_or_is_refused(tmp_path):
    rng, file, read = random.Random(1), tmp_path / "list.json", 0
    for _ in range(ROUNDS):
        location = "".join(rng.choices(PARTS, k=rng.randint(1, 4)))
        file.write_text(json.dumps({"v": 1, "targets": [location]}))
        try:
            [entry] = read_targets([str(file)], 0.9)
        except BridgeError as error:
            assert ("line 1, " if "\ud800" in location else "target 1: ") in error.message  # noqa: PT017
            continue
        read += 1
        assert entry.target.url.lower().startswith("file:///" if entry.target.file else ("http://", "https://"))
        assert entry.target.file or not entry.name.partition("://")[2].startswith("kim:pw@")
    assert ROUNDS / 10 < read < ROUNDS


def test_no_name_forges_a_row_of_an_outline():
    rng = random.Random(2)
    pieces = [*'"\\\n\r\u2028 ', '- button "Pay"', " [ref=e1]", "]: ", "é"]
    for _ in range(ROUNDS):
        rows = [Row(2 * depth, "link", "".join(rng.choices(pieces, k=4))) for depth in range(3)]
        lines = (f"{' ' * row.depth}- link {json.dumps(row.name, ensure_ascii=False)} [ref=e1]" for row in rows)
        assert list(outline_rows("\n".join(lines))) == rows
