"""Capability files, and server URLs with keys in them."""

import json
import traceback
from base64 import b64encode

import pytest

from axbridge import BridgeError
from axbridge.appium import appium_driver, read_capabilities

PIXEL = {"platformName": "Android", "appium:deviceName": "픽셀"}


@pytest.fixture
def read(tmp_path):
    def save_and_read(text, encoding="utf-8"):
        (tmp_path / "caps.json").write_text(text, encoding=encoding)
        return read_capabilities(tmp_path / "caps.json")

    return save_and_read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "form",
    [
        PIXEL,
        [PIXEL],
        {"desiredCapabilities": PIXEL},
        {"capabilities": {"alwaysMatch": PIXEL, "firstMatch": [{}]}},
        {"alwaysMatch": {"platformName": "Android"}, "firstMatch": [{"appium:deviceName": "픽셀"}]},
    ],
)
def test_each_form_gives_the_same_device(read, form, encoding):
    assert read(json.dumps(form, ensure_ascii=False), encoding) == [PIXEL]


def test_comments_and_trailing_commas_are_allowed(read):
    text = '// Ours\n[{"url": "http://a/*b*/,]", /* "old": 1, */ "name": "\uf8ff \\ud83d\\ude00",},] // end'
    assert read(text) == [{"url": "http://a/*b*/,]", "name": "\uf8ff 😀"}]


def test_variables_are_filled_in_as_text(read, monkeypatch):
    monkeypatch.setenv("KEY", 'a"${KEY}')
    assert read('[{"x:o": {"k": ["${KEY}"]}}, {"b": "$${KEY}"}]') == [{"x:o": {"k": ['a"${KEY}']}}, {"b": "${KEY}"}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("[]", "no device"),
        ("{}", "no capabilities"),
        ("[1]", "must be a JSON object"),
        ('{"a": 1,\n"b"}', "line 2"),
        ('{"a": 1, "a": 2}', "'a' is given twice"),
        ('{"a": "${AXBRIDGE_UNSET}"}', "AXBRIDGE_UNSET.*not set"),
        ('{"firstMatch": [{"a": 1}, {"a": 2}]}', "several devices"),
        ('{"alwaysMatch": {"a": 1}, "b": 2}', "'b' stands beside"),
        pytest.param("[" * 500_000, "nested", id="deep"),
        ('{"a": [1e999]}', "too big"),
        (r'{"app": "C:\Users\kim\shop.apk"}', "line 1.*escape"),
        ('// 픽셀\n/* a\nb */ {"a" 1}', "line 3, column 11"),
        ('{"a": NaN}', "JSON can't carry"),
    ],
)
def test_a_bad_file_names_its_fault(read, text, cause):
    with pytest.raises(BridgeError, match=rf"^bad_request.*caps\.json.*{cause}"):
        read(text)


def failure(url, capabilities):
    with pytest.raises(BridgeError) as caught, appium_driver(url, capabilities):
        pass
    return "".join(traceback.format_exception(caught.value))


def test_keys_reach_the_server_and_no_message(server):
    refusal = {"value": {"error": "session not created", "message": "Unauthorized: s3/cret, t0ken"}}
    url = server.add(json.dumps(refusal), "/hub/session", status=500).removesuffix("/session")
    url, capabilities = url.replace("//", "//kim:s3%2Fcret@"), {"cloud:options": {"accessKey": "t0ken"}}
    shown = failure(url, capabilities)
    assert server.requests[-1].headers["Authorization"] == f"Basic {b64encode(b'kim:s3/cret').decode()}"
    assert "Unauthorized: …, …. Check the user name and the key" in shown
    assert "cret" not in shown.replace("secret", "")


@pytest.mark.parametrize("url", ["127.0.0.1:4723", "http://kim:s3/cret@127.0.0.1", "http://kim:12#cret@127.0.0.1", ""])
def test_a_bad_url_is_refused_without_being_shown(url):
    shown = failure(url, PIXEL)
    assert "must look like" in shown
    assert "cret" not in shown
