import re

import pytest

from axbridge import BridgeError
from axbridge.testing import assert_absent, assert_matches_snapshot, assert_present

pytestmark = pytest.mark.engines("chromium")
LATE = "<p id=p>Wait</p><button id=b disabled>Pay</button>"


def test_assertions_wait_for_a_state_and_for_an_absence(page, view):
    page.load(LATE).run("setTimeout(() => b.disabled = false, 200); setTimeout(() => p.remove(), 500)")
    assert assert_present(view, "button", re.compile("^Pa"), disabled=False).state == {}
    assert_absent(view, name="Wait")
    assert page.lines() == ['button "Pay" e1']


def test_an_assertion_waits_across_a_navigation(page, view, server):
    page.load(LATE).run(f"setTimeout(() => location = '{server.add('<h1>Done</h1>')}', 200)")
    assert assert_present(view, "heading").name == "Done"


def test_a_failure_shows_what_is_there(page, view):
    page.load(LATE + "<a href=#>More</a><a href=#>More</a>")
    with pytest.raises(AssertionError, match='another state:\n  button "Pay" e1 disabled'):
        assert_present(view, "button", "Pay", disabled=False, timeout=0.1)
    with pytest.raises(AssertionError, match="nearest are: <button 'Pay'"):
        assert_present(view, "button", "Pai", timeout=0)
    with pytest.raises(AssertionError, match="2 nodes match"):
        assert_present(view, "link", timeout=0)
    with pytest.raises(AssertionError, match='still there:\n  button "Pay"'):
        assert_absent(view, "button", timeout=0)


@pytest.mark.parametrize("terms", [{}, {"chekced": True}, {"role": "button", "timeout": -1}])
def test_bad_terms_are_refused(view, terms):
    with pytest.raises(BridgeError, match="bad_request"):
        assert_absent(view, **terms)


def test_a_baseline_outlasts_refs_focus_and_scrolling_and_is_waited_for(page, view, tmp_path):
    html = "<button>Top</button><p style='height:3000px'>Long</p><button id=b>End</button>"
    path = tmp_path / "long.txt"
    page.load(html)
    assert_matches_snapshot(view, path, update=True)
    assert path.read_text().splitlines()[2:] == ['button "Top"', '"Long"', 'button "End"']
    page.load(html + LATE).run("document.querySelector('#b').focus()")
    page.run("setTimeout(() => { p.nextSibling.remove(); p.remove() }, 200)")
    assert_matches_snapshot(view, path, update=False)
    assert "-- screen starts --" in view.snapshot().to_text()
