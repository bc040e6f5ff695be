"""A sign-in page whose server fails, and a way to read a trace as its reader's browser shows it."""

import base64
import io
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from support.server import Server

SIGN_IN = """<!doctype html><meta name=viewport content=width=device-width><title>Bank</title><h1>Sign in</h1>
<label>Email <input id=email></label><br><label>Password <input id=password type=password></label><br>
<button id=go style="position: absolute; left: 39px; top: 422px; width: 195px; height: 84px">Sign in</button><p id=out>
<script>go.onclick = async () => {
  const reply = await fetch('/api/login', {method: 'POST', body: password.value});
  console.error('login failed for', email.value, password.value);
  out.textContent = 'Something went wrong';
}</script>"""


def serve_sign_in(server: Server) -> str:
    server.add("oops", "/api/login", status=500)
    return server.add(SIGN_IN)


def pictures(trace: Path) -> list[Image.Image]:
    urls = (part.partition('"')[0] for part in trace.read_text(encoding="utf-8").split(";base64,")[1:])
    return [Image.open(io.BytesIO(base64.b64decode(url))).convert("RGB") for url in urls]


def shows_red(picture: Image.Image) -> bool:
    return any(red > 200 and green < 70 and blue < 70 for _, (red, green, blue) in picture.getcolors(1 << 24))


def check_a_failed_sign_in(pytester: pytest.Pytester, server: Server, *options: str) -> None:
    """Run a project whose sign-in fails, with the plugin's options."""
    pytester.makepyfile(f"""
        from axbridge.testing import expect

        def test_passes(axbridge_view):
            axbridge_view.navigate("about:blank")

        def test_sign_in(axbridge_view):
            axbridge_view.navigate("{serve_sign_in(server)}")
            axbridge_view.locate("textbox", "Password").fill("hunter-22")
            axbridge_view.locate("button", "Sign in").click()
            expect(axbridge_view.locate("heading", "Welcome"), timeout=0).to_be_visible()
    """)
    result = pytester.runpytest_subprocess("--junitxml=junit.xml", *options)
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(['  step 3: request "POST /api/login" status=500', "saved *trace.html"])
    junit = ElementTree.parse(pytester.path / "junit.xml")
    (link,) = junit.iterfind(".//property[@name='axbridge_trace']")
    trace = Path(link.attrib["value"])
    assert list(trace.parent.parent.glob("*/trace.html")) == [trace]
    assert str(trace) in junit.findtext(".//failure", "")
    html = trace.read_text(encoding="utf-8")
    assert "status=500" in html
    assert html.count('class="mark accent"') == 2
    assert len(pictures(trace)) == 5
    assert "hunter" not in html + result.stdout.str() + (pytester.path / "junit.xml").read_text()
