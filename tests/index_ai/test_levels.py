"""Discovery and the three levels, against a site on loopback."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner
from starlette.responses import HTMLResponse

import axbridge
from axbridge import BridgeError
from axbridge.cli import main
from axbridge.index_ai.documents import parse_manifest

ROOT = Path(__file__).parents[2]
WELL_KNOWN = "/.well-known/index-ai.json"
LINK = '<link rel="alternate Agent-Manifest" href="m.json">'
HEADER = {"Link": '</a>; title="x, </b>; rel=agent-manifest"; rel=next, </m.json>; rel="agent-manifest"'}


def test_the_site_is_valid_under_the_published_schemas(cafe):
    folder = Path(os.environ.get("AXBRIDGE_CORPUS", ROOT.parent / "shared/corpus"), "index-ai")
    if not folder.is_dir():
        pytest.skip("the corpus is absent")
    for name, document in [("index-ai", cafe.manifest), *(("agent-index", page) for page in cafe.pages)]:
        jsonschema.validate(document, json.loads((folder / f"{name}.schema.json").read_bytes()))


@pytest.mark.parametrize("page", [HTMLResponse(LINK), HTMLResponse('<base href="//x.invalid">', headers=HEADER)])
def test_an_advertised_manifest_comes_first(cafe, page):
    cafe.routes |= {"/": page, "/m.json": cafe.manifest}
    assert cafe.discover().manifest.url == f"{cafe.url}/m.json"


def test_the_usual_places_are_tried_in_order(cafe):
    cafe.routes["/index-ai.json"] = cafe.manifest
    assert cafe.discover().manifest.url == cafe.url + WELL_KNOWN
    assert cafe.discover("/index-ai.json").manifest.url == f"{cafe.url}/index-ai.json"
    cafe.routes[WELL_KNOWN] = cafe.routes["/"]
    assert cafe.discover().manifest.url == f"{cafe.url}/index-ai.json"
    del cafe.routes["/index-ai.json"]
    with pytest.raises(BridgeError, match="has no index-ai manifest"):
        cafe.discover()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_manifest_reads_the_same_however_it_was_saved(cafe, encoding):
    text = json.dumps(cafe.manifest, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert parse_manifest(text.encode(encoding), cafe.url).name == "Café"


def test_pages_are_fetched_once_and_only_when_reached(cafe):
    site = cafe.discover()
    tea = site.node("tea")
    assert "/index?lang=en&offset=2" not in cafe.asked
    assert site.node(site.node(tea.related[0]).parent).children == ("tea", "cake")
    assert [node.id for node in site.nodes()] == ["menu", "tea", "cake"]
    assert len(cafe.asked) == len(set(cafe.asked))
    assert [site.read(tea), site.read("cake")] == ["Green tea, 3 €.\r\n", "Caf\u00e9 cake 🍰, 4 €."]
    with pytest.raises(BridgeError, match="no node 'soup'"):
        site.node("soup")


@pytest.mark.parametrize(("text", "cause"), [("Tea and coke.", "SHA-256"), ("Tea.", "has 4 characters")])
def test_a_changed_text_is_refused(cafe, text, cause):
    cafe.routes["/text/menu"] = text
    with pytest.raises(BridgeError, match=f"mismatch: .*{cause}"):
        cafe.discover().read("menu")


def test_paging_that_goes_nowhere_is_refused(cafe):
    cafe.pages[1]["next_offset"] = 2
    with pytest.raises(BridgeError, match="does not advance"):
        list(cafe.discover().nodes())
    cafe.pages[1] |= {"nodes": cafe.pages[0]["nodes"], "next_offset": 4}
    with pytest.raises(BridgeError, match="'menu' twice"):
        list(cafe.discover().nodes())


def test_level_3_lists_and_calls_the_sites_tools(cafe):
    site = cafe.discover()
    assert site.tools()[0]["inputSchema"]["required"] == ["item"]
    assert site.call("price", {"item": "menu"})["content"][0]["text"] == "Tea and cake."
    assert site.call("price", {"item": "soup"})["isError"]
    with pytest.raises(BridgeError, match="more than 8 MB"):
        site.call("flood")
    with pytest.raises(BridgeError, match="timeout"):
        cafe.discover(timeout=2).call("stall")
    cafe.routes["/mcp"] = HTMLResponse("no", 500)
    with pytest.raises(BridgeError, match="MCP server failed"):
        site.tools()


def test_the_page_checks_step_is_a_command_that_prints_the_manifest(cafe):
    links = "".join(f'<li><a href="/{n}">Dish {n}</a>' for n in range(30))
    cafe.routes |= {"/": HTMLResponse(f"<h1>Menu</h1><ul>{links}</ul>", headers=HEADER), "/m.json": cafe.manifest}
    check = json.loads(CliRunner().invoke(main, ["extract", "--agent-brief", cafe.url]).stdout)
    assert check["agentManifest"] == f"{cafe.url}/m.json"
    assert json.loads(CliRunner().invoke(main, check["next"]["command"][1:]).stdout)["manifest"] == cafe.manifest
    assert json.loads(CliRunner().invoke(main, ["index-ai", cafe.url, "--read=menu"]).stdout)["text"] == "Tea and cake."
    assert CliRunner().invoke(main, ["index-ai", cafe.url, "--call=price", "--arguments=[]"]).exit_code == 2


def test_an_answer_in_hand_outranks_the_manifest_and_no_site_chooses_the_commands_origin():
    html = '<link rel="agent-manifest" href="https://other.example/m.json"><p>Open daily</p>'
    check = axbridge.check_page(html, "https://cafe.example/", find="daily")
    assert check.next["field"] == "find"
    assert check.alternatives[0]["command"] == ["axbridge", "index-ai", "--", "https://cafe.example/"]


def test_a_damaged_manifest_is_read_or_refused_in_one_clean_line(cafe):
    rng, messages = random.Random(7), []
    odd = [None, True, -1, 1e999, "", "\ud800", "\x1b[2J", "http://[", "//xn--:99999", "\0", [], [[]], ["x"], {}]
    for _ in range(1500):
        data = json.loads(json.dumps(cafe.manifest))
        part = rng.choice([data, data["identity"], data["freshness"], data["access"]])
        value = rng.choice(odd)
        part[rng.choice([*part, "fetch_allowlist"])] = rng.choice([value, [value]])
        body = bytearray(json.dumps(data).encode())
        for _ in range(rng.choice([0, 0, 1, 5])):
            at = rng.randrange(len(body))
            body[at : at + rng.randrange(3)] = rng.choice([rng.randbytes(1), b"[" * 3000, b"9" * 5000, b""])
        try:
            manifest = parse_manifest(bytes(body), cafe.url)
        except BridgeError as error:
            messages.append(str(error))
        else:
            assert {type(manifest.name), type(manifest.description), type(manifest.content_updated_at)} == {str}
    assert 500 < len(messages) < 1500
    assert all(message.isprintable() and len(message) < 300 for message in messages)


def test_importing_axbridge_loads_none_of_this():
    code = "import sys, axbridge; print({'axbridge.index_ai', 'protego', 'mcp'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
