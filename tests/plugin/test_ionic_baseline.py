from contextlib import closing

import axbridge
from axbridge.testing import assert_matches_snapshot
from support.pantry import Pantry


def test_one_baseline_serves_ionics_android_and_ios_styles(playwright_page, tmp_path):
    path, shown = tmp_path / "pantry.txt", []
    with closing(Pantry(tmp_path)) as pantry, axbridge.attach(playwright_page, early=True) as view:
        playwright_page.add_init_script("localStorage.user = 'Kim'")
        for mode in ("md", "ios"):
            view.navigate(f"{pantry.origin}/?ionic:mode={mode}#/items")
            view.locate("link", "Black beans", timeout=30).node()
            assert_matches_snapshot(view, path, update=mode == "md", timeout=30)
            shown.append(view.locate("button", "Sign out").node().name)
    assert shown == ["SIGN OUT", "Sign out"]
    assert 'link "White lentils"' in path.read_text()
