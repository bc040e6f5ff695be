import pytest

from axbridge.appium import read_capabilities
from support.sample_app import APP_ID
from support.toolchain import ROOT


@pytest.mark.parametrize("platform", ["android", "ios"])
def test_a_capability_file_names_the_app_that_the_docs_build(platform):
    (device,) = read_capabilities(ROOT / f"tests/device/capabilities/{platform}.json")
    assert APP_ID in device.values()
    built = device["appium:app"].removeprefix(f"{platform}-sample/")
    assert f"`{built}`" in (ROOT / "docs/reference/samples.md").read_text(encoding="utf-8")


def test_a_worker_that_replaces_a_crashed_one_takes_its_device(pytester):
    pytester.makepyfile("""
        import os, pathlib, pytest

        @pytest.mark.parametrize("turn", range(3))
        def test_it(pytestconfig, worker_id, turn):
            pathlib.Path(worker_id).write_text(str(pytestconfig.workerinput["axbridge_device"]))
            if turn == 0:
                os._exit(1)
    """)
    pytester.runpytest_subprocess("-n1").assert_outcomes(failed=1, passed=2)
    assert {file.name: file.read_text() for file in pytester.path.glob("gw*")} == {"gw0": "0", "gw1": "0"}
