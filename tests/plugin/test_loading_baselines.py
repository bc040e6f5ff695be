"""A baseline is never recorded from a page that is still loading."""

import pytest

from axbridge.testing import assert_matches_snapshot

TURN = "<style>@keyframes a { to { transform: rotate(360deg) } } i { display: block; height: 20px }</style>"
LOADING = {
    "": "nothing",
    "<h1>Cart</h1><progress></progress>": "a spinner",
    "<main aria-busy=true>Cart</main>": "main busy",
    "<div role=dialog aria-modal=true>Signing in</div>": "dialog modal",
    "<button disabled>Signing in…</button>": 'button "Signing in…"',
    "<h1>Cart</h1><p>Wird geladen": '"Wird geladen"',
    f"{TURN}Cart<i style='animation: a 1s infinite'></i>": "a spinner",
}
READY = f"""{TURN}<h1>Loading dock</h1><progress value=0></progress><button>Settings…</button><p>Something else…</p>
<i style='animation: a 20s infinite'></i><i style='animation: a 1s infinite; opacity: 0'></i>
<p style='height: 3000px'></p><progress></progress>"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "cart.txt"


def test_each_sign_of_loading_is_refused_unless_it_is_meant(page, view, path, engine_name):
    for html, sign in list(LOADING.items())[: -1 if engine_name == "chromium69" else None]:
        page.load(html)
        with pytest.raises(AssertionError, match=f"not written, because the page is still loading: it shows {sign}"):
            assert_matches_snapshot(view, path, update=True, timeout=0, mode="interactive")
    assert not path.exists()
    assert_matches_snapshot(view, path, update=True, allow_loading=True)
    assert_matches_snapshot(view, path, update=True, timeout=0)


def test_what_only_looks_like_loading_is_recorded(page, view, path):
    page.load(READY)
    assert_matches_snapshot(view, path, update=True, timeout=0)
    assert "Loading dock" in path.read_text()


@pytest.mark.engines("chromium")
def test_a_snapshot_of_a_loading_page_is_refused(page, view, path):
    page.load("<progress aria-label=Cart></progress>")
    with pytest.raises(AssertionError, match="it shows progressbar"):
        assert_matches_snapshot(view.snapshot(), path, update=True)


@pytest.mark.engines("chromium")
@pytest.mark.parametrize("earlier", [None, '# axbridge baseline 1\npage ""\n"Loading"'])
def test_an_update_waits_for_the_page(page, view, path, earlier):
    if earlier:
        path.write_text(earlier)
    page.load("Loading").run("setTimeout(() => (document.body.innerHTML = '<h2>Cart</h2>'), 900)")
    assert_matches_snapshot(view, path, update=True, timeout=30)
    assert path.read_text().splitlines()[2:] == ['heading "Cart"']


@pytest.mark.engines("chromium")
def test_a_page_that_keeps_changing_needs_a_pattern(page, view, path):
    page.load("<p id=p>0 ms").run("setInterval(() => (p.textContent = `${Math.round(performance.now())} ms`), 20)")
    with pytest.raises(AssertionError, match=r'(?s)keeps changing.*varying.*\+"\d+ ms"'):
        assert_matches_snapshot(view, path, update=True, timeout=0)
    assert_matches_snapshot(view, path, update=True, timeout=0, varying="number")
    assert_matches_snapshot(view, path, update=False)
