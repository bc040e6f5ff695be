import pytest

from axbridge.testing import assert_matches_snapshot, assert_present
from support.shop import run_shop_flow


def test_the_shop_opens_as_its_baseline_says(shop, axbridge_baseline):
    assert_matches_snapshot(shop, axbridge_baseline)


def test_the_whole_flow(shop):
    run_shop_flow(shop)


def test_a_native_tap_lands(shop):
    shop.click(assert_present(shop, "checkbox", "Gift wrap", checked=False), native=True)
    assert_present(shop, "checkbox", "Gift wrap", checked=True)


@pytest.mark.parametrize("mode", ["compact", "interactive"])
def test_the_native_bridge_and_appium_give_one_tree(shop, sample_app, mode, tmp_path):
    if not sample_app:
        pytest.skip("needs a sample app on a device: see docs/reference/pytest.md")
    # A baseline has no refs, which differ between JavaScript worlds.
    native = tmp_path / "native.txt"
    assert_matches_snapshot(sample_app.snapshot(mode), native, update=True)
    assert_matches_snapshot(shop, native, update=False, mode=mode)
