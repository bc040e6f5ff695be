import gc
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import axbridge
from axbridge.model.generated import shapes
from axbridge.model.options import camel_case
from axbridge.snapshots.reply import MAX_REPLY_LENGTH
from support.wire import decode

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))["cases"]
GOOD = CASES[0]["raw"]


def cases(key):
    return pytest.mark.parametrize("case", [case for case in CASES if key in case], ids=lambda case: case["name"])


def present(value, names):
    return {camel_case(name): getattr(value, name) for name in names if getattr(value, name)}


def flatten(node, depth=0):
    fields = present(node, set(node.__slots__) - {"children", "_wire", "_document_id"})
    yield {"depth": depth, **fields, **({"bounds": node.bounds._asdict()} if node.bounds else {})}
    for child in node.children:
        yield from flatten(child, depth + 1)


@cases("snapshot")
def test_a_good_reply_is_decoded(case):
    snapshot = axbridge.parse_reply(case["raw"])
    decoded = present(snapshot, ["url", "title", "document_id", "next_ref", "next_cursor"])
    decoded |= {"text": snapshot.to_text()} if "text" in case["snapshot"] else {"nodes": list(flatten(snapshot.tree))}
    assert decoded == case["snapshot"]


@cases("error")
def test_a_bad_reply_has_its_code(case):
    with pytest.raises(axbridge.BridgeError) as caught:
        axbridge.parse_reply(case["raw"])
    assert caught.value.code == case["error"]


@cases("recorded")
def test_a_recorded_reply_fits_the_schema(case):
    assert decode(case["raw"])["ok"] == ("snapshot" in case)


@pytest.mark.parametrize("raw", [GOOD, json.dumps(GOOD)], ids=["plain", "doubly encoded"])
def test_a_cut_at_any_point_is_called_a_cut(raw):
    for length in range(1, len(raw)):
        with pytest.raises(axbridge.BridgeError, match="cut off"):
            axbridge.parse_reply(raw[:length])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bytes_are_decoded(encoding):
    assert axbridge.parse_reply(f"{GOOD}\r\n".encode(encoding)).to_dict() == json.loads(GOOD)["result"]


@pytest.mark.parametrize(("raw", "words"), [(b'{"v":\xff}', "not valid utf-8"), ({"v": 1}, "is a dict")])
def test_what_is_not_text_is_refused(raw, words):
    with pytest.raises(axbridge.BridgeError, match=words):
        axbridge.parse_reply(raw)


def test_a_reply_past_the_size_limit_is_refused():
    with pytest.raises(axbridge.BridgeError, match=r"^limit"):
        axbridge.parse_reply(" " * (MAX_REPLY_LENGTH + 1))


KEYS = st.sampled_from([*shapes.NODE.fields, *shapes.NODE.fields["state"].fields, *shapes.SNAPSHOT.fields])
LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3)
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=4)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(KEYS, VALUES, st.sampled_from(["result", "node", "state"]))
def test_a_forged_value_gives_a_usable_snapshot_or_a_bridge_error(key, value, place):
    node = {"role": "button", "state": {}}
    result = {"url": "", "title": "", "tree": {"role": "document", "children": [node]}}
    {"result": result, "node": node, "state": node["state"]}[place][key] = value
    try:
        snapshot = axbridge.parse_reply(json.dumps({"v": 1, "ok": True, "result": result}))
    except axbridge.BridgeError:
        return
    assert isinstance(snapshot.to_text(), str)
    assert snapshot.summary()["nodes"] == len(snapshot.find_all())


@pytest.mark.parametrize("is_enabled", [True, False])
def test_decoding_leaves_the_garbage_collector_as_it_was(is_enabled, request):
    request.addfinalizer(gc.enable)
    (gc.enable if is_enabled else gc.disable)()
    with pytest.raises(axbridge.BridgeError):
        axbridge.parse_reply('{"v":1,"ok":true,"result":{}}')
    assert gc.isenabled() == is_enabled
