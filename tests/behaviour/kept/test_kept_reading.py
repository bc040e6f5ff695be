"""The runtime keeps what it has read. Whatever then happens to the page, its tree must be that of a fresh read."""

import itertools
import json
import random
from pathlib import Path

import pytest

from support.page import Page

RESTLESS = Path(__file__).with_name("restless.html").read_text()
STEPS = 60
# A reading is kept only for one set of `reveal` selectors.
unseen_selectors = (f"#none-{n}" for n in itertools.count())


def kept_tree(page: Page, mode: str) -> dict:
    return json.loads(page.evaluate(f"__AXBRIDGE__.call('snapshot', {{mode: '{mode}'}})"))["result"]["tree"]


def fresh_tree(page: Page, mode: str) -> dict:
    return json.loads(page.raw(mode=mode, reveal=[next(unseen_selectors)]))["result"]["tree"]


def check_random_changes(page: Page, seed: int, modes: list[str]) -> None:
    page.load(RESTLESS).wait_until("framed()")
    page.call("snapshot", {})
    chance = random.Random(seed)
    kinds = page.value("Object.keys(CHANGES)")
    trees = []
    for _ in range(STEPS):
        changes = [[chance.choice(kinds), *chance.sample(range(999), 4)] for _ in range(chance.randint(1, 3))]
        if page.value("!!document.querySelector('dialog[open]')"):
            changes.append(["dialog", 0, 0, 0, 0])
        page.run(f"for (const each of {changes}) change(...each)")
        # An engine takes the focus from what has been hidden only in its next frame.
        page.run("window.drawn = false; requestAnimationFrame(() => setTimeout(() => drawn = true))").wait_until(
            "drawn"
        )
        mode = chance.choice(modes)
        trees.append(kept_tree(page, mode))
        assert trees[-1] == fresh_tree(page, mode), changes
    assert sum(before != after for before, after in itertools.pairwise(trees)) > STEPS / 3


@pytest.mark.parametrize(("seed", "modes"), [(1, ["compact"]), (2, ["full"]), (3, ["compact", "full", "interactive"])])
def test_the_kept_tree_is_a_fresh_one_through_random_changes(page: Page, seed: int, modes: list[str]) -> None:
    check_random_changes(page, seed, modes)


def test_the_same_with_the_early_script(early_page: Page) -> None:
    check_random_changes(early_page, 4, ["compact"])


# The runtime lists the attributes of each element that it reads.
COUNT_READS = """const list = Element.prototype.getAttributeNames; window.reads = 0;
Element.prototype.getAttributeNames = function () { reads++; return list.call(this) }"""
ROWS = "<p id=label>Old</p><ul>" + "".join(f"<li><a href=/{number}>Row {number}</a>" for number in range(300)) + "</ul>"


def reads_after(page: Page, change: str) -> int:
    """Count the elements that a snapshot reads after the change, which must show."""
    page.run(f"{change}; label.textContent = 'New'; reads = 0")
    assert '"New"' in page.text()
    return page.value("reads")


def test_only_what_has_changed_is_read_again(page: Page) -> None:
    page.load(ROWS).run(COUNT_READS).text()
    assert reads_after(page, "document.querySelector('li').className = 'chosen'") == 2


def test_outcomes_and_observers_share_the_reading(page: Page, view) -> None:
    page.load("<button onclick=\"label.textContent = 'New'\">Go</button>" + ROWS).run(COUNT_READS)
    button = view.snapshot().find("button", "Go")
    page.run("reads = 0")
    with view.observe(format="text") as observer:
        assert '"New"' in view.click(button).text
        assert '"New"' in observer.poll(timeout=20)[0].text
    assert page.value("reads") < 300


def test_the_reading_is_let_go_when_the_page_is_left_alone(page: Page) -> None:
    page.load(ROWS).run(COUNT_READS + "; window.setTimeout = (task) => { window.later = task }").text()
    assert reads_after(page, "later()") > 600


def test_the_reading_is_let_go_after_a_flood_of_mutations(page: Page) -> None:
    page.load(ROWS).run(COUNT_READS).text()
    assert reads_after(page, "for (let i = 0; i < 3000; i++) label.title = i") > 600


def test_nothing_is_kept_where_the_page_has_replaced_the_mutation_observer(page: Page) -> None:
    deaf = "window.MutationObserver = class { observe() {} disconnect() {} takeRecords() { return [] } }"
    page.load(ROWS).run(f"{COUNT_READS}; {deaf}").text()
    assert reads_after(page, "") > 600
