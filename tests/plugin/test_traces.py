"""Traces as pytest writes them. tests/appium_suite/test_plugin.py does the same through Appium."""

import pytest

from support.traces import check_a_failed_sign_in, serve_sign_in

pytestmark = pytest.mark.usefixtures("chromium_path")


def test_a_login_that_gives_500_shows_in_the_output_the_trace_and_junit(pytester, server):
    check_a_failed_sign_in(pytester, server)


@pytest.mark.parametrize(("when", "traces"), [("always", 2), ("off", 0)])
def test_every_test_or_none_gets_a_trace(pytester, server, when, traces):
    pytester.makepyfile(f"""
        def test_passes(axbridge_view, axbridge_trace):
            axbridge_trace.note("Nothing to do")

        def test_fails(axbridge_view):
            axbridge_view.navigate("{serve_sign_in(server)}")
            axbridge_view.click("#go")
            axbridge_view.locate("textbox", "PIN", timeout=0).fill("hunter-22")
    """)
    result = pytester.runpytest_subprocess(f"--axbridge-trace={when}")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(['*request "POST /api/login" status=500'])
    assert "hunter" not in result.stdout.str()
    written = [path.read_text() for path in pytester.path.glob("axbridge-artifacts/*/trace.html")]
    assert len(written) == traces
    assert any("Nothing to do" in text for text in written) == bool(traces)
