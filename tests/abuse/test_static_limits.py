"""Each stated limit of extraction, fetching, index-ai and the comparison is refused in a child with little memory."""

import gzip
import json
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest

import axbridge
from support.capped import capped, capped_cli, refusal
from support.server import Response, Server

MB = 2**20
PAGES = {
    "size": ("b'x' * (64 * 2**20 + 1)", "larger than 64 MB"),
    "tags": ("'<p>' * 1_000_001", "1,000,000 start tags"),
    "nesting": ("'<div hidden>' * 1_000_000", "10000 deep"),
    "formatting": ("''.join(f'<p><b hidden id={n}>' for n in range(999))", "32 formatting tags"),
    "shadows": ("'<p><template shadowrootmode=open>' * 33", "32 deep"),
    "rules": (
        "'<style>' + ''.join(f'p{{cursor:c{n}}}' for n in range(9999)) + '</style>' + '<p>' * 9999",
        "style rules",
    ),
    "names": ("'<p id=a>' + 'x' * 10**6 + '</p>' + '<a href=/ aria-labelledby=a></a>' * 9999", "names"),
    "content": ("'<style>a::after{content:\"' + 'x' * 10**5 + '\"}</style>' + '<a href=/></a>' * 9999", "generated"),
}


@pytest.fixture
def server():
    """One for each test, since a site's documents have fixed paths."""
    with closing(Server()) as own:
        yield own


@pytest.mark.parametrize(("page", "cause"), PAGES.values(), ids=PAGES)
def test_a_page_past_a_limit(page, cause):
    message = refusal(f"axbridge.extract({page})")
    assert message.startswith("limit: ")
    assert cause in message


@pytest.mark.parametrize(
    "line",
    ["<p><font color=#{n:06}>x", "<td><p><b id={n}>x<!--</b>-->", "<div><i class=c{n}>x</div><table><td></table>"],
)
def test_unclosed_formatting_tags_are_read_in_little_memory(line):
    page = f"''.join({line!r}.format(n=n) for n in range(3000))"
    done = capped(f"import axbridge; print(len(axbridge.extract({page}, max_nodes=99999).find_all('text')))")
    assert done.stdout.strip() == "3000", done.stderr


def test_thousands_of_shadow_roots_fit_in_little_memory():
    root = "<p><template shadowrootmode=open><style>u{display:none}</style>seen<u>not</u></template></p>"
    done = capped(f"import axbridge; print(len(axbridge.extract({root!r} * 1000).find_all('text', 'seen')))")
    assert done.stdout == "1000\n", done.stderr


@pytest.mark.parametrize(
    ("command", "name", "cause"), [("extract", "a.html", "than 64 MB"), ("compare", "a.json", "than 4 MB")]
)
def test_a_huge_file_is_not_read(tmp_path, command, name, cause):
    with (tmp_path / name).open("wb") as file:
        file.truncate(4096 * MB)
    done = capped_cli(command, tmp_path / name)
    assert done.returncode == 2
    assert cause in done.stderr


def bomb(server, path=None):
    """Two gigabytes, in two megabytes."""
    return server.add(gzip.compress(b" " * MB) * 2048, path, headers={"Content-Encoding": "gzip"})


@pytest.mark.parametrize(
    ("serve", "cause"),
    [(bomb, "than 64 MB"), (lambda server: server.add("", status=302, headers={"Location": "?a"}), "20 redirects")],
    ids=["decompressed", "redirects"],
)
def test_a_response_past_a_limit(server, serve, cause):
    done = capped_cli("extract", serve(server))
    assert done.returncode == 3
    assert cause in done.stderr


def endless_index(server, padding):
    respond = server.respond

    def page(request):
        if not request.path.startswith("/index"):
            return respond(request)
        [offset] = parse_qs(urlsplit(request.path).query).get("offset", [0])
        index = {"spec_version": "1.0", "nodes": [], "next_offset": int(offset) + 1, "padding": " " * padding}
        return Response(json.dumps(index).encode())

    server.respond = page


SITES = {
    "manifest": (lambda server: bomb(server, "/.well-known/index-ai.json"), "than 50 KB"),
    "robots": (lambda server: bomb(server, "/robots.txt"), "robots.txt' is larger than 512 KB"),
    "reply": (lambda server: bomb(server, "/index"), "than 8 MB"),
    "nesting": (lambda server: server.add('{"a":' * 65 + "1" + "}" * 65, "/index"), "64 deep"),
    "redirects": (lambda server: server.add("", "/index", status=302, headers={"Location": "?a"}), "3 redirects"),
    "pages": (lambda server: endless_index(server, 0), "1000 pages"),
    "index": (lambda server: endless_index(server, 7 * MB), "64 MB"),
}


@pytest.mark.parametrize(("serve", "cause"), SITES.values(), ids=SITES)
def test_an_index_ai_site_past_a_limit(server, serve, cause):
    manifest = {
        "spec_version": "1.0",
        "identity": {"name": "Café", "description": "Tea"},
        "freshness": {"content_updated_at": "2026-01-02"},
        "access": {"agent_index": "/index"},
    }
    server.add(json.dumps(manifest), "/.well-known/index-ai.json")
    serve(server)
    message = refusal("from axbridge import index_ai; list(index_ai.discover(sys.argv[1]).nodes())", server.origin)
    assert message.startswith("limit: ")
    assert cause in message


def test_a_goal_past_its_limit():
    with pytest.raises(axbridge.BridgeError, match="limit: goal is longer than 2000"):
        axbridge.extract("<button>Pay</button>").ground("x" * 2001)
