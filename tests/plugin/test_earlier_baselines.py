"""A version 1 baseline from before a mark existed still passes, and still fails when the page changes."""

import pytest

from axbridge.testing import assert_matches_snapshot

HTML = """<title>Shop</title><div onclick=''><h2>Sale</h2>Today</div>
<table><tr><th colspan=2>Day<tr><td rowspan=2>Mon<td>am<tr><td>pm</table>
<div style=overflow:hidden;width:99px><div style=display:flex>
<div style=flex:none;width:99px>One</div><div style=flex:none;width:99px><button>Two</button></div></div></div>"""
# As release 0.1.0 wrote them.
BASELINES = {
    "compact": """# axbridge baseline 1
page "Shop"
clickable ~"Sale Today"
row
  columnheader "Day"
row
  "Mon"
  "am"
row
  "pm"
"One"
button "Two"
""",
    "interactive": '# axbridge baseline 1\npage "Shop"\nclickable ~"Sale Today"\nbutton "Two"\n',
}


@pytest.mark.parametrize("mode", BASELINES)
def test_it_matches_until_the_page_changes(page, view, tmp_path, mode):
    path = tmp_path / "shop.txt"
    path.write_text(BASELINES[mode])
    page.load(HTML)
    assert "swipeable" in view.snapshot(mode=mode).to_text()
    assert_matches_snapshot(view, path, mode=mode, update=False)
    page.load(HTML.replace("Two", "Three"))
    with pytest.raises(AssertionError, match="Three"):
        assert_matches_snapshot(view.snapshot(mode=mode), path, update=False)
