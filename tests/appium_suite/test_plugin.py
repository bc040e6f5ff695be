"""The pytest plugin through the real server. The device tests also run, unchanged, on Playwright."""

import copy
import json
from contextlib import closing

import pytest

from support.stand_in import CAPABILITIES, DriverStandIn
from support.toolchain import ROOT
from support.traces import check_a_failed_sign_in


@pytest.fixture
def on_devices(appium_url, chromium_caps, tmp_path):
    """Options for two devices, which their widths tell apart."""
    narrow = copy.deepcopy(chromium_caps)
    narrow["goog:chromeOptions"]["mobileEmulation"]["deviceMetrics"]["width"] = 360
    caps = tmp_path / "caps.json"
    caps.write_text(json.dumps([chromium_caps, narrow]))
    return [f"--axbridge-appium={appium_url}", f"--axbridge-caps={caps}", f"--axbridge-artifacts={tmp_path}/saved"]


def test_the_device_tests_pass_on_two_workers(pytester, on_devices):
    result = pytester.runpytest_subprocess(ROOT / "tests/device", "-n2", "-pno:cacheprovider", *on_devices)
    result.assert_outcomes(passed=3, skipped=2)


def test_each_worker_has_its_own_device_and_saves_its_failure(pytester, on_devices, server, tmp_path):
    url = server.add(
        "<meta name=viewport content=width=device-width><h1 id=t></h1><script>t.append(innerWidth)</script>"
    )
    pytester.makepyfile(f"""
        import pytest

        @pytest.mark.parametrize("turn", [1, 2])
        def test_it(axbridge_view, turn):
            axbridge_view.navigate("{url}")
            pytest.fail("on purpose")
    """)
    pytester.runpytest_subprocess("-n2", *on_devices).assert_outcomes(failed=2)
    trees = sorted(tree.read_text().splitlines()[1] for tree in tmp_path.glob("saved/*/tree.txt"))
    assert trees == ['heading "360" level=1', 'heading "390" level=1']
    assert [shot.read_bytes()[:4] for shot in tmp_path.glob("saved/*/screenshot.png")] == [b"\x89PNG"] * 2


def test_a_login_that_gives_500_shows_in_the_output_the_trace_and_junit(pytester, on_devices, server):
    check_a_failed_sign_in(pytester, server, *on_devices)


def test_it_also_shows_in_an_apps_webview_which_has_no_early_script(pytester, appium_url, driver, server):
    pytester.makefile(".json", caps=json.dumps(CAPABILITIES["android"]))
    with closing(DriverStandIn("android", appium_url, driver)) as device:
        device.show(server.add("<h1>Home</h1>"))
        check_a_failed_sign_in(pytester, server, f"--axbridge-appium={device.url}", "--axbridge-caps=caps.json")
