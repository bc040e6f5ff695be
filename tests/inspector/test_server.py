"""Whom the inspector answers, and what it makes of bad requests and flags."""

import socket
from contextlib import closing

import pytest
from click.testing import CliRunner

from axbridge.cli import main
from axbridge.inspector.board import Board
from axbridge.inspector.server import _Server

BUTTON = [{"role": "button"}]


def test_it_listens_on_loopback_with_a_new_token_each_time():
    with _Server(Board(), 0) as one, _Server(Board(), 0) as other:
        assert one.socket.getsockname()[0] == "127.0.0.1"
        assert one.token != other.token


@pytest.mark.parametrize("path", ["/", "/inspector.js", "/state", "/tree", "/picture"])
def test_everything_needs_the_token(inspection, path):
    inspection.state(lambda state: state.get("picture"))
    assert inspection.send("GET", path).status_code == 200
    for token in ("", inspection.token[:-1], "é"):
        assert inspection.send("GET", path, {"token": token}).status_code == 403
    assert inspection.token not in inspection.said


@pytest.mark.parametrize(
    ("query", "headers"),
    [
        ({"token": ""}, {}),
        ({}, {"Origin": "https://shop.example"}),
        ({}, {"Origin": "null"}),
        ({}, {"Host": "shop.example"}),
        ({}, {"Sec-Fetch-Site": "same-site"}),
    ],
)
def test_a_refused_request_does_nothing(inspection, show, query, headers):
    show("<button onclick='this.append(`ed`)'>Press</button>")
    request = {"do": "act", "step": {"method": "click", "steps": BUTTON}}
    assert inspection.send("POST", "/do", query, json=request, headers=headers).status_code == 403
    assert 'button "Press"' in inspection.ask("text")["text"]


def test_a_page_of_another_origin_is_refused_even_with_the_token(inspection, playwright_page, other_server):
    playwright_page.goto(other_server.add("<p>Elsewhere"))
    post = "(url) => fetch(url, {method: 'POST', mode: 'no-cors', body: '{\"do\": \"record\"}'}).catch(() => {})"
    playwright_page.evaluate(post, f"{inspection.origin}/do?token={inspection.token}")
    assert not inspection.state().get("test", {}).get("isOn")
    with playwright_page.expect_response(inspection.address) as framed:
        playwright_page.set_content(f"<iframe src='{inspection.address}'></iframe>")
    assert framed.value.status == 403


@pytest.mark.parametrize("body", [b"", b"[]", b"{", b"\xff", b"[" * 100_000], ids=len)
def test_a_body_that_is_no_object_is_refused(inspection, body):
    assert inspection.send("POST", "/do", content=body).status_code == 400


@pytest.mark.parametrize(
    ("do", "more", "says"),
    [
        ("dance", {}, "can't do"),
        ("mode", {"mode": []}, "the mode must be"),
        ("locate", {"tree": "old", "row": 0}, "the page has changed"),
        ("pick", {"at": {"x": "1"}}, "the point"),
        ("act", {}, "the step is not an object"),
        ("act", {"step": {"method": "close"}}, "is no step"),
        ("act", {"step": {"method": "click", "steps": [{"role": "link"}]}}, "link"),
        ("act", {"step": {"method": "click", "steps": BUTTON, "secret": "bank"}}, "takes no secret"),
        ("act", {"step": {"method": "fill", "steps": BUTTON, "secret": "none"}}, "there is no secret"),
        ("act", {"step": {"method": "upload", "steps": BUTTON, "names": ["a.txt"]}}, "this machine's files"),
        ("act", {"step": {"method": "navigate", "text": "javascript:1"}}, "javascript"),
    ],
)
def test_a_bad_request_gets_a_reason(inspection, show, do, more, says):
    show("<button>Press</button>")
    assert says in inspection.ask(do, **more)["error"]


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ([], "give a URL or a file, or --appium"),
        (["--appium", "auto", "--headed"], "--headed can't go with --appium"),
        (["--appium", "auto"], "--appium needs --caps"),
    ],
)
def test_bad_flags_are_named(flags, says):
    done = CliRunner().invoke(main, ["inspect", *flags])
    assert (done.exit_code, says in done.stderr) == (2, True), done.stderr


def test_a_port_that_is_taken_is_named(server):
    with closing(socket.create_server(("127.0.0.1", 0))) as taken:
        port = taken.getsockname()[1]
        done = CliRunner().invoke(main, ["inspect", server.origin, f"--port={port}"])
    assert f"can't listen on port {port}" in done.stderr
