import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import axbridge

HOSTILE = "</script><!-- \"'`${alert(1)} {{ 7*7 }} \\ \n\u2028\ud800\0 한😀"


@settings(derandomize=True, deadline=None, database=None)
@given(st.text().map(lambda text: text + HOSTILE))
def test_parameters_are_ascii_json_that_cannot_end_a_script_element(text):
    script = axbridge.create_call_script("fill", text=text)
    params, _ = json.JSONDecoder().raw_decode(script, script.index('{"text"'))
    assert params == {"text": text}
    assert script.isascii()
    assert "<" not in script


def test_an_engine_gets_the_parameters_unchanged(playwright_page):
    playwright_page.evaluate("void (window.__AXBRIDGE__ = {call: (...args) => JSON.stringify(args)})")
    script = axbridge.create_call_script("click", document_id=HOSTILE, expect={"role": "button"}, ref=None)
    assert json.loads(playwright_page.evaluate(script)) == [
        "click",
        {"documentId": HOSTILE, "expect": {"role": "button"}},
    ]


def test_method_names_and_expectations_are_camel_cased():
    assert '("clickAt",' in axbridge.create_call_script("click_at", x=1, y=2)
    script = axbridge.create_call_script("drag", expect={"name_hash": 1}, expect_target={"name_hash": 2})
    assert '{"expect":{"nameHash":1},"expectTarget":{"nameHash":2}}' in script


@pytest.mark.parametrize("html", ["", "<form id=__AXBRIDGE__><input name=call></form>"])
def test_a_call_without_the_runtime_says_so(playwright_page, html):
    playwright_page.set_content(html)
    with pytest.raises(axbridge.BridgeError, match="not_installed"):
        axbridge.parse_reply(playwright_page.evaluate(axbridge.create_call_script("snapshot")))


@pytest.mark.parametrize(
    ("method", "params"), [("", {}), ("snapshot", {"mod": 1}), ("click", {"x": float("nan")}), ("click", {"ref": {1}})]
)
def test_a_bad_call_is_refused(method, params):
    with pytest.raises(axbridge.BridgeError, match="bad_request"):
        axbridge.create_call_script(method, **params)


def test_making_a_script_loads_no_parser_and_no_extra():
    program = "import sys, axbridge.cli; axbridge.cli.main(['script'], standalone_mode=False); print(*sys.modules)"
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    loaded = set(output.splitlines()[-1].split())
    assert "jinja2" in loaded
    assert not loaded & {"lxml", "selectolax", "httpx", "protego", "charset_normalizer", "webencodings", "asyncio"}
    assert not loaded & {"playwright", "selenium", "appium", "PIL", "tiktoken", "mcp", "jsonschema"}
