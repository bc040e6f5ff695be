"""What 0.1.0 wrote still opens, and today's files still have what its readers look for."""

import json

import pytest

import axbridge
from axbridge.appium import read_capabilities
from axbridge.testing import assert_matches_snapshot


def shape(value, path=""):
    """Each path in a JSON value, with the type that it leads to."""
    if isinstance(value, dict):
        return {found for key, item in value.items() for found in shape(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {found for item in value for found in shape(item, f"{path}[]")}
    return set() if value is None else {(path, "float" if type(value) is int else type(value).__name__)}


def test_a_baseline_still_matches(shop, stored):
    with axbridge.attach(shop) as view:
        assert_matches_snapshot(view, stored / "baseline.txt", update=False)


@pytest.mark.parametrize("name", ["reply.json", "reply-android.json"])
def test_a_saved_reply_opens_whole(stored, stored_json, name):
    snap = axbridge.parse_reply((stored / name).read_bytes())
    assert snap.to_dict() == stored_json("reply.json")["result"]
    assert snap.find("textbox", "Email").selector == "#email"


def test_a_saved_text_reply_opens(stored, stored_json):
    snap = axbridge.parse_reply((stored / "reply-text.json").read_text("utf-8"))
    assert snap.to_text() == stored_json("reply-text.json")["result"]["text"]


def test_a_saved_update_applies(stored, stored_json):
    update = axbridge.parse_update((stored / "update.json").read_bytes())
    tree = axbridge.apply_changes(stored_json("reply.json")["result"]["tree"], update.changes)
    assert update.seq == 1
    assert "Pears" in json.dumps(tree)


@pytest.mark.parametrize("stored_first", [True, False])
def test_a_stored_script_shares_refs_with_todays_runtime(shop, stored, stored_first):
    with axbridge.attach(shop, quiet_ms=30) as view:
        if not stored_first:
            view.snapshot()
        snap = axbridge.parse_reply(shop.evaluate((stored / "extractor.js").read_text("utf-8")))
        add = snap.find("button", "Add")
        assert view.snapshot().find("button", "Add").ref == add.ref
        assert "Pears" in view.click(add).text


def test_capabilities_open(stored, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", "k3y")
    assert read_capabilities(stored / "capabilities.json") == [
        {"platformName": "Android", "appium:deviceName": "픽셀", "cloud:options": {"accessKey": "k3y"}},
        {"platformName": "iOS", "appium:noReset": True},
    ]


def test_a_target_list_gives_results_of_the_same_form(command, stored_json, chromium_path):
    def without_counts(results):
        # The names of token counts depend on what tiktoken has cached.
        return {each for each in shape(results) if "okens" not in each[0] and each[0] != ".notes[]"}

    def verdicts(results):
        return [[target[key] for key in ("target", "category", "floor", "result")] for target in results["targets"]]

    old = stored_json("results.json")
    new = json.loads(command("compare", "targets.json", "--offline", "--browser", chromium_path, "--json", "-"))
    assert (new["v"], verdicts(new)) == (old["v"], verdicts(old))
    assert without_counts(old) <= without_counts(new)


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("page-check.json", ["--agent", "--find", "ship tomorrow"]),
        ("grounding.json", ["--goal", "follow the shop", "--format", "json"]),
    ],
)
def test_a_printed_view_keeps_its_form(command, stored_json, name, flags):
    old = stored_json(name)
    new = json.loads(command("extract", "shop.html", "--url", "https://shop.example/cart", *flags))
    assert new["v"] == old["v"]
    assert shape(old) <= shape(new)
