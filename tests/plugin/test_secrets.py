"""A failed test's report and artifacts hold no secret."""

import re

import pytest
from PIL import Image


@pytest.mark.usefixtures("chromium_path")
def test_reports_and_artifacts_keep_secrets(pytester, monkeypatch, server):
    url = server.add("""<input id=p type=password><input id=off type=password disabled><input name=pin value=Lisbon>
        <p class=a>Alpha1</p><p class=b style='color:red;font-size:60px'>Bravo2</p>""")
    monkeypatch.setenv("AXBRIDGE_SECRET_BANK", "charlie-33")
    monkeypatch.setenv("AXBRIDGE_SECRET_BANK_ORIGINS", server.origin)
    pytester.makeini("[pytest]\naxbridge_redact = .a\naxbridge_artifacts = saved")
    pytester.makepyfile(f"""
        def test_refused(axbridge_view):
            axbridge_view.navigate("{url}")
            axbridge_view.snapshot(redact=".b")
            axbridge_view.fill("#off", "hunter-22")

        def test_later(axbridge_view, axbridge_session):
            axbridge_view.navigate("{url}")
            axbridge_view.snapshot(redact=".b")
            password = 'delta"44'
            axbridge_view.fill("#p", password)
            print("filled", password)
            axbridge_view.navigate("{url}")
            axbridge_view.fill("#p", secret="bank")
            assert axbridge_session.input_value("#p") == "something else"
    """)
    result = pytester.runpytest_subprocess("-l", "--tb=long", "--junitxml=report.xml", "--axbridge-reveal=[name=pin]")
    result.assert_outcomes(failed=2)
    result.stdout.fnmatch_lines(['*fill("#off", "[[]redacted]")', "*assert '[[]redacted]' == 'something else'"])
    (later,) = pytester.path.glob("saved/*later*")
    tree = (later / "tree.txt").read_text()
    traces = "".join(re.sub(';base64,[^"]*', "", path.read_text()) for path in pytester.path.glob("saved/*/*.html"))
    written = result.stdout.str() + (pytester.path / "report.xml").read_text() + tree + traces
    assert [word for word in ("hunter", "delta", "charlie", "Alpha", "Bravo") if word in written] == []
    assert "Lisbon" in tree
    assert (255, 0, 0) not in {rgb for _, rgb in Image.open(later / "screenshot.png").convert("RGB").getcolors(1 << 24)}
