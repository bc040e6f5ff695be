import json
import socket
import subprocess
import sys

import pytest

from support.barriers import BLOCKED, article


def results_page(*links):
    item = '<li class=b_algo><h2><a href="{}">{}</a></h2><div class=b_caption><p>About it</p></div>'
    return "<input name=q value='river flood'><ol id=b_results>" + "".join(item.format(*link) for link in links)


def test_a_url_is_fetched_through_redirects_and_decoded_by_its_charset(cli, server):
    end = server.add("<a href=b>Привет, мир</a>".encode("koi8-r"), content_type="text/html; charset=koi8-r")
    done = cli("extract", server.add("", status=302, headers={"Location": end}), "--user-agent", "probe/1")
    (link,) = json.loads(done.stdout)["tree"]["children"]
    assert (link["name"], link["url"]) == ("Привет, мир", server.origin + "/b")
    assert server.requests_for(end)[0].headers["User-Agent"] == "probe/1"


def test_standard_input_gives_the_same_as_a_file(cli, tmp_path):
    file = tmp_path / "a.html"
    file.write_text(article(), encoding="utf-16")
    flags = ["--url", "https://site.example/", "--format", "text"]
    piped = subprocess.check_output([sys.executable, "-m", "axbridge", "extract", "-", *flags], input=file.read_bytes())
    assert piped.decode() == cli("extract", file, *flags).stdout
    assert b'heading "Flood"' in piped


@pytest.mark.parametrize(
    ("response", "status", "action"),
    [
        ({"body": b"%PDF-1.7"}, 3, "stop"),
        ({"body": "<p>Late", "delay": 3}, 4, "retry-later"),
        ({"body": "<p>Lost", "status": 404}, 5, "stop"),
        ({"body": "{}", "status": 503, "content_type": "application/json"}, 5, "retry-later"),
        ({"body": ""}, 6, "stop"),
        ({"body": BLOCKED["client-shell"][0]}, 6, "use-browser"),
    ],
)
def test_each_failure_has_its_exit_status(cli, server, response, status, action):
    args = ("extract", server.add(**response), "--timeout", 0.5 if "delay" in response else 30)
    plain, agent = cli(*args), cli(*args, "--agent")
    assert (plain.returncode, agent.returncode) == (status, status)
    assert len(plain.stderr.splitlines()) == 1
    assert json.loads(agent.stdout)["next"]["action"] == action


def test_a_refused_connection_is_a_fetch_failure(cli):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        assert cli("extract", f"http://127.0.0.1:{unheard.getsockname()[1]}/").returncode == 3


def test_retry_after_is_passed_on(cli, server):
    done = cli("extract", server.add("<p>Slow down", status=429, headers={"Retry-After": "120"}), "--agent-brief")
    assert json.loads(done.stdout)["next"]["afterSeconds"] == 120


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ([], "give one of"),
        (["missing.html"], "no such file"),
        (["a.html", "--engine", "bing"], "needs --search"),
        (["--search", "a", "--engine", "nope"], "unknown search engine"),
        (["a.html", "--open-result", "0"], "--open-result"),
        (["a.html", "--find", " "], "find"),
        (["http://"], "not a valid"),
    ],
)
def test_bad_usage_gets_one_line(cli, args, words):
    done = cli("extract", *args)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout, words in line) == (2, "", True)


def test_the_advised_browser_command_keeps_the_options_and_works(cli, server, chromium_path, monkeypatch):
    monkeypatch.setenv("AXBRIDGE_BROWSER", chromium_path)
    url = server.add(f"<div id=root></div><script>root.innerHTML = `{article('<p>--late')}`</script>")
    done = cli("extract", url, "--agent-brief", "--find=--late", "--timeout", 20, "--no-summarize-large-subtrees")
    command = json.loads(done.stdout)["next"]["command"]
    assert command == ["axbridge", "snapshot", "--agent-brief", "--timeout=20.0", "--find=--late", "--", url]
    live = json.loads(cli(*command[1:]).stdout)
    assert (live["kind"], live["status"], live["find"][0]["found"]) == ("content-page", "ready", True)


def test_a_search_opens_its_best_result_and_falls_back_on_the_others(cli, server, other_server):
    good, lost = other_server.add(article()), other_server.add("<p>Lost", status=404)
    links = [(good, "Weather"), ("file:///page.html", "River flood"), (lost, "River flood report")]
    search = ("extract", "--search", "river flood", "--engine", server.add(results_page(*links)) + "?q={query}")

    listing = json.loads(cli(*search, "--agent").stdout)
    assert (listing["status"], listing["next"]["command"][-2:]) == ("choose-result", ["--", lost])
    assert server.requests[-1].path.endswith("?q=river+flood")

    opened = json.loads(cli(*search, "--agent", "--open-result", "best").stdout)
    assert (opened["url"], opened["status"]) == (lost, "error")
    assert [result["url"] for result in opened["openedFrom"]["otherResults"]] == [good]
    assert json.loads(cli(*opened["next"]["command"][1:]).stdout)["kind"] == "content-page"

    assert json.loads(cli(*search, "--open-result", 1).stdout)["url"] == good
    assert cli(*search, "--open-result", 9).returncode == 2


def test_find_takes_any_text_in_an_ascii_locale(cli, server, monkeypatch):
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    (answer,) = json.loads(cli("extract", server.add("<p>Zürich"), "--find", "Zürich").stdout)["find"]
    assert (answer["query"], answer["found"]) == ("Zürich", True)


def test_a_note_names_the_flags_that_read_what_it_left_out(cli, tmp_path):
    page = tmp_path / "links.html"
    page.write_text("".join(f"<a href=/{n}>Link {n}</a>" for n in range(100)))
    flags = cli("extract", page, "--format=text").stdout.partition("read with ")[2].partition('"')[0].split()
    assert flags == ["--no-summarize-likely-link-farms", "--no-summarize-large-subtrees"]
    assert "Link 99" in cli("extract", page, *flags).stdout
