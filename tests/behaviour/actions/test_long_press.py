"""A finger that stays down."""

from axbridge import View
from support.acting import record, target
from support.page import Page

HOLD = """<button id=t>Row</button><p id=menu hidden>Archive</p><script>
t.onpointerdown = () => window.timer = setTimeout(() => menu.hidden = false, 400);
t.onpointerup = () => clearTimeout(timer);
</script>"""


def test_a_long_press_opens_what_the_page_times_itself_and_is_no_click(page: Page, view: View) -> None:
    record(page.load(HOLD), "click")
    assert "Archive" in view.long_press(target(view)).text
    assert page.value("seen") == []


def test_a_short_one_does_not(page: Page, view: View) -> None:
    page.load(HOLD.replace("400", "5000"))
    assert view.long_press(target(view), duration_ms=50).effect == "none_observed"
