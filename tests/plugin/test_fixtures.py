"""The plugin as a project meets it: each run is a pytest process of its own."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from support.toolchain import missing

USES_A_VIEW = "def test_it(axbridge_view): pass"


def test_a_project_that_does_not_use_it_loads_only_the_entry_module(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    pytester.makepyfile("""
        import pathlib, sys
        def test_it(pytestconfig):
            name = "with" if pytestconfig.pluginmanager.has_plugin("axbridge") else "without"
            pathlib.Path(name).write_text(" ".join(sys.modules))
    """)
    for args in ([], ["-p", "axbridge"]):
        pytester.runpytest_subprocess(*args).assert_outcomes(passed=1)
    loaded, without = (set((pytester.path / name).read_text().split()) for name in ("with", "without"))
    assert loaded - without == {"pytest_axbridge"}


@pytest.mark.usefixtures("chromium_path")
def test_baselines_are_updated_and_failures_are_saved(pytester):
    pytester.makeini("[pytest]\naxbridge_device = small-phone\naxbridge_artifacts = saved")
    pytester.makepyfile(
        test_cart="""
        from axbridge.testing import assert_matches_snapshot, assert_present

        def test_passes(axbridge_session, axbridge_view, axbridge_baseline):
            axbridge_session.set_content("<button>Pay</button>")
            assert axbridge_session.viewport_size["width"] == 320
            assert_matches_snapshot(axbridge_view, axbridge_baseline)

        def test_fails(axbridge_session, axbridge_view, monkeypatch, tmp_path):
            monkeypatch.chdir(tmp_path)
            axbridge_session.set_content("<h1>Sold out</h1>")
            assert_present(axbridge_view, "button", timeout=0)

        def test_fails_with_no_page(axbridge_session, axbridge_view):
            axbridge_session.context.browser.close()
            assert "its own" == "failure"

        def test_gets_a_new_browser(axbridge_view):
            assert axbridge_view.snapshot().url == "about:blank"
        """
    )
    result = pytester.runpytest_subprocess("--axbridge-update")
    result.assert_outcomes(passed=2, failed=2)
    result.stdout.fnmatch_lines(["saved *tree.txt", "*'its own' == 'failure'*", "tree.txt was not saved: gone*"])
    assert (pytester.path / "baselines/test_cart/test_passes.txt").read_text().endswith('\nbutton "Pay"\n')
    (folder,) = (tree.parent for tree in pytester.path.glob("saved/*/tree.txt"))
    assert 'heading "Sold out"' in (folder / "tree.txt").read_text()
    assert (folder / "screenshot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.usefixtures("chromium_path")
@pytest.mark.parametrize(
    ("name", "scope", "order"),
    [("playwright", "session", "axbridge_view, playwright"), ("mine", "function", "mine, axbridge_view")],
)
def test_the_projects_own_playwright_is_shared(pytester, name, scope, order):
    pytester.makepyfile(f"""
        import pytest
        from playwright.sync_api import sync_playwright

        @pytest.fixture(scope="{scope}")
        def {name}():
            with sync_playwright() as running:
                yield running

        @pytest.mark.parametrize("turn", [1, 2])
        def test_it({order}, axbridge_session, turn):
            assert axbridge_session.context.browser.browser_type is {name}.chromium
            assert axbridge_view.snapshot().url == "about:blank"
    """)
    pytester.runpytest_subprocess().assert_outcomes(passed=2)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--axbridge-caps=caps.json", "give both --axbridge-appium and --axbridge-caps*"),
        ("--axbridge-appium={url} --axbridge-caps=none.json", "*none.json*"),
        ("--axbridge-appium={url} --axbridge-caps=caps.json -n2", "2 workers need a device each*lists 1*-n 1"),
        ("--axbridge-base-url=localhost:8100", "the base URL needs a scheme and a host*"),
        ("--axbridge-device=fone", "unknown device 'fone'*"),
    ],
)
def test_a_bad_setting_is_one_line(pytester, server, args, cause):
    pytester.makefile(".json", caps='{"platformName": "Android"}')
    pytester.makepyfile(USES_A_VIEW)
    result = pytester.runpytest_subprocess(*args.format(url=server.origin).split())
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines([f"axbridge: {cause}"])
    result.stdout.no_fnmatch_line("*Traceback*")
    result.stdout.no_fnmatch_line("*During handling*")


@pytest.mark.skipif(sys.platform != "linux", reason="the virtual display is X11's")
@pytest.mark.usefixtures("chromium_path")
def test_a_headed_run_with_a_base_url_and_a_baseline_for_its_device(pytester, server, monkeypatch):
    server.add("<h1>Cart</h1>", "/app/cart")
    pytester.makeini(f"[pytest]\naxbridge_base_url = {server.origin}/app/\naxbridge_headed = true")
    pytester.makepyfile(
        test_cart="""
        from axbridge.testing import assert_matches_snapshot, expect

        def test_it(axbridge_view, axbridge_device_baseline):
            axbridge_view.navigate("cart")
            expect(axbridge_view).to_have_url("/app/cart")
            assert_matches_snapshot(axbridge_view, axbridge_device_baseline)
    """
    )
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    pytester.runpytest_subprocess().stdout.fnmatch_lines(["axbridge: a headed browser needs a display*"])
    with virtual_display() as display:
        monkeypatch.setenv("DISPLAY", display)
        pytester.runpytest_subprocess("--axbridge-update", "--axbridge-device=Pixel 7").assert_outcomes(passed=1)
    assert 'heading "Cart"' in (pytester.path / "baselines/test_cart/pixel-7/test_it.txt").read_text()


@contextmanager
def virtual_display():
    command = [shutil.which("Xvfb") or missing("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
