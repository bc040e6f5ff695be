import gzip
import socket
import threading
import time
import zlib
from contextlib import suppress

import pytest

from axbridge import BridgeError
from axbridge.loading.fetch import fetch

PAGE = b"<p>Hello</p>" * 300_000


@pytest.mark.parametrize(
    ("coding", "body"),
    [
        ("gzip", gzip.compress(PAGE)),
        ("gzip", gzip.compress(PAGE[:5]) + gzip.compress(PAGE[5:])),
        ("deflate", zlib.compress(PAGE)),
        ("deflate", zlib.compress(PAGE)[2:-4]),
    ],
    ids=["gzip", "two members", "zlib", "raw"],
)
def test_the_size_cap_holds_after_decompression(server, coding, body):
    url = server.add(body, headers={"Content-Encoding": coding})
    assert fetch(url, max_bytes=len(PAGE)).body == PAGE
    with pytest.raises(BridgeError, match=r"limit: .* larger"):
        fetch(url, max_bytes=len(PAGE) - 1)


@pytest.mark.parametrize(
    ("body", "status", "headers", "words"),
    [
        (gzip.compress(PAGE)[:-99], 200, {"Content-Encoding": "gzip"}, "cut short"),
        (b"abc", 200, {"Content-Encoding": "br"}, "content coding"),
        (b"abc", 200, {"Content-Length": "9"}, "can't fetch"),
        (b"", 302, {"Location": "file:///page.html"}, "not http or https"),
        (b"", 302, {"Location": "?again"}, "redirects"),
    ],
    ids=["cut", "coding", "short", "scheme", "loop"],
)
def test_a_bad_response_is_named(server, body, status, headers, words):
    with pytest.raises(BridgeError, match=words):
        fetch(server.add(body, status=status, headers=headers))


def test_the_guard_sees_each_hop_before_it_is_asked_for(server, other_server):
    end = other_server.add("<p>End")
    start = server.add("", status=301, headers={"Location": end})

    def guard(url):
        if url == end:
            raise BridgeError("origin_denied", url)

    with pytest.raises(BridgeError, match="origin_denied"):
        fetch(start, guard=guard)
    assert other_server.requests_for(end) == []
    assert fetch(start).url == end


def test_credentials_are_sent_to_their_origin_alone_and_never_shown(server, other_server):
    end = other_server.add("<p>End")
    start = server.add("", status=302, headers={"Location": end})
    assert fetch(start.replace("//", "//kim:pw@")).requested == start
    assert "Authorization" in server.requests_for(start)[0].headers
    assert "Authorization" not in other_server.requests_for(end)[0].headers


def test_the_timeout_ends_an_endless_trickle_of_headers():
    def trickle(listener):
        with suppress(OSError), listener.accept()[0] as connection:
            connection.sendall(b"HTTP/1.1 200 OK\r\nX: ")
            while True:
                connection.sendall(b"x")
                time.sleep(0.05)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=trickle, args=(listener,), daemon=True).start()
        with pytest.raises(BridgeError, match="timeout"):
            fetch(f"http://127.0.0.1:{listener.getsockname()[1]}/", timeout=0.5)
