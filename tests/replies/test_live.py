import copy
import json
from pathlib import Path

import pytest

import axbridge
from axbridge.model.checking import known_part
from axbridge.model.generated import shapes
from axbridge.model.generated.messages import outcome_from_wire
from axbridge.model.options import camel_case
from axbridge.snapshots.reply import decode_result, snapshot_from
from axbridge.snapshots.update import update_from
from support.wire import decode


def cases(file, key):
    listed = json.loads(Path(__file__).with_name(file).read_text(encoding="utf-8"))["cases"]
    return pytest.mark.parametrize("case", [case for case in listed if key in case], ids=lambda case: case["name"])


def plain(value):
    if hasattr(value, "_asdict"):
        return {camel_case(key): item for key, item in value._asdict().items()}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.to_dict() if hasattr(value, "to_dict") else value


def fields(value):
    return {camel_case(key): plain(item) for key, item in vars(value).items() if item and key != "_wire"}


def message(update):
    return {"overflow" if key == "reset" else key: value for key, value in fields(update).items()}


def decoded(kind, raw):
    if kind == "message":
        return message(axbridge.parse_update(raw))
    result = decode_result(raw)
    if kind == "outcome":
        return {"done": True, **fields(outcome_from_wire(known_part(result, shapes.OUTCOME, "result")))}
    if kind == "started":
        return {key: known_part(result, shapes.STARTED, "result")[key] for key in ("id", "point")}
    if "snapshot" in result:
        return {"seq": result["seq"], "tree": snapshot_from(result["snapshot"]).tree.to_dict()}
    return {"seq": result["seq"], "messages": [message(update_from(item)) for item in result["messages"]]}


@cases("live.json", "expect")
def test_a_good_reply_is_decoded(case):
    assert decoded(case["kind"], case["raw"]) == case["expect"]


@cases("live.json", "error")
def test_a_bad_reply_has_its_code(case):
    with pytest.raises(axbridge.BridgeError) as caught:
        decoded(case["kind"], case["raw"])
    assert (caught.value.code, caught.value.dispatched) == (case["error"], case.get("dispatched"))


@cases("live.json", "recorded")
def test_a_recorded_reply_fits_the_schema(case):
    assert decode(case["raw"])["ok"] == ("expect" in case)


@cases("changes.json", "after")
def test_changes_give_the_next_tree_and_leave_the_old_one(case):
    given = copy.deepcopy(case)
    assert axbridge.apply_changes(given["tree"], given["changes"]) == case["after"]
    assert given == case


@cases("changes.json", "error")
def test_a_change_that_does_not_fit_is_refused(case):
    with pytest.raises(axbridge.BridgeError) as caught:
        axbridge.apply_changes(case["tree"], case["changes"])
    assert caught.value.code == case["error"]
