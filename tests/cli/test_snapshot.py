import json

import pytest

META = "<meta name=viewport content='width=device-width'>"


@pytest.fixture
def snapshot(cli, chromium_path):
    return lambda *args: cli("snapshot", "--browser", chromium_path, "--offline", *args)


@pytest.mark.parametrize(("args", "width"), [([], 390), (["--device", "desktop"], 1280)])
def test_a_url_gives_json_at_the_devices_size(snapshot, server, args, width):
    result = json.loads(snapshot(server.add(META + "<button>Pay</button>"), *args).stdout)
    assert result["viewport"]["width"] == width
    assert result["tree"]["children"][0]["name"] == "Pay"


def test_a_saved_file_is_decoded_and_kept_to_its_folder(snapshot, server, tmp_path):
    folder = tmp_path / "saved #1 é"
    folder.mkdir()
    (folder / "own.css").write_text("#a{display:none}")
    (tmp_path / "other.css").write_text("#b{display:none}")
    outside = server.add("<h1>Outside</h1>")
    html = f"""<meta charset=euc-kr><meta http-equiv=refresh content="0;url={outside}">
        <link rel=stylesheet href=own.css><link rel=stylesheet href=../other.css><img src="{outside}">
        <p id=a>Hidden</p><p id=b>안녕 \x1b[31m\u009b\u202e</p>"""
    (folder / "page.txt").write_text(html, encoding="utf-8")
    server.requests.clear()
    done = snapshot(folder / "page.txt", "--format", "text")
    assert "안녕" in done.stdout
    assert "Hidden" not in done.stdout
    assert all(line.isprintable() for line in done.stdout.split("\n"))
    assert (done.stderr, server.requests) == ("", [])


def test_offline_lets_nothing_reach_another_origin(snapshot, server, other_server):
    outside = other_server.add("<h1>Outside</h1>")
    bounce = server.add("", status=302, headers={"Location": outside})
    own = server.add("document.write('<h1>Own script</h1>')", content_type="text/javascript")
    url = server.add(f"""<script src={own}></script><script src={bounce}></script><iframe src={outside}></iframe>
        <script>new WebSocket("{outside.replace("http", "ws")}"); location = "{outside}"</script>""")
    other_server.requests.clear()
    assert 'heading "Own script"' in snapshot(url, "--format", "text").stdout
    assert "a redirect to another origin" in snapshot(bounce).stderr
    assert other_server.requests == []


def test_an_app_that_draws_late_is_waited_for(snapshot, server):
    draw = "onload = () => setTimeout(() => root.innerHTML = '<button>Pay</button>', 1500)"
    done = snapshot(server.add(f"<nav><a href=/>Shop</a></nav><div id=root>Loading</div><script>{draw}</script>"))
    assert ('"Pay"' in done.stdout, done.stderr) == (True, "")


def test_a_page_that_stays_empty_is_read_with_a_warning(snapshot, server):
    done = snapshot(server.add("<title>App</title><div id=root></div><script>0</script>"), "--timeout", "4")
    assert "shows no content" in done.stderr
    assert json.loads(done.stdout)["title"] == "App"


def test_an_error_page_is_read_with_a_warning(snapshot, server):
    done = snapshot(server.add("<h1>Lost</h1>", status=404))
    assert "Lost" in done.stdout
    assert done.stderr == "Warning: the server answered 404\n"


def test_a_page_that_never_rests_times_out(snapshot, server):
    done = snapshot(server.add("<script>for (;;);</script>"), "--timeout", 1)
    assert (done.returncode, done.stdout) == (4, "")
    assert done.stderr.startswith("Error: timeout")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["missing.html"], "no such file"),
        (["."], "is not a file"),
        (["ftp://127.0.0.1/a"], "give an http or https URL"),
        (["http://a,b/"], "not a valid URL"),
        (["a.html", "--timeout", "nan"], "timeout must be"),
        (["a.html", "--device", "fone"], "did you mean 'phone'?"),
        (["a.html", "--browser", "no-such-browser"], "no-such-browser is missing"),
        (["a.html", "--root", "a["], "root"),
    ],
)
def test_bad_input_gets_one_line(snapshot, args, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.html").write_text("<p>Hi")
    done = snapshot(*args)
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    assert words in line
