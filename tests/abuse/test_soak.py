"""A view's books stay bounded. benchmarks/soak.py measures the memory, on a real browser."""

import itertools
import json

import pytest
from axbridge.session.refs import SPARE_REFS

import axbridge

ROWS = 100
ROUNDS = 2 * SPARE_REFS // ROWS


class RedrawnPage:
    """A stand-in for a page that keeps its search box, and draws every row anew for each snapshot."""

    def __init__(self, document_ids):
        self._document_ids = document_ids
        self._numbers = itertools.count(2)

    def __call__(self, script):
        if '.call("hover"' in script:
            return '{"v":1,"ok":false,"error":{"code":"covered","message":"the page was asked"}}'
        rows = [{"role": "button", "ref": f"e{next(self._numbers)}"} for _ in range(ROWS)]
        tree = {"role": "document", "children": [{"role": "searchbox", "ref": "e1"}, *rows]}
        return json.dumps({"v": 1, "ok": True, "result": {"documentId": next(self._document_ids), "tree": tree}})


def soaked(document_ids, **options):
    view = axbridge.attach(RedrawnPage(document_ids))
    for _ in range(ROUNDS):
        view.snapshot(**options)
    return view


def knows(view, ref):
    with pytest.raises(axbridge.BridgeError, match=r"^(covered|stale_ref)") as caught:
        view.hover(ref)
    return caught.value.code == "covered"


def test_one_document_keeps_the_refs_of_its_page_and_the_latest_others():
    view = soaked(itertools.repeat("d1"))
    assert len(view._session.refs) == 1 + ROWS + SPARE_REFS
    assert [knows(view, ref) for ref in ("e1", "e2", f"e{ROWS * (ROUNDS - 1)}")] == [True, False, True]


def test_a_new_document_keeps_nothing_of_the_last():
    assert len(soaked(map("d{}".format, itertools.count()))._session.refs) == 1 + ROWS


@pytest.mark.parametrize("part", [{"root": "main"}, {"viewport_only": True}, {"cursor": "c1"}], ids=str)
def test_a_part_of_the_page_says_nothing_of_the_rest(part):
    assert knows(soaked(itertools.repeat("d1"), **part), "e2")


def test_closed_views_and_observers_leave_nothing_behind(playwright_page):
    globals_ = "Object.getOwnPropertyNames(window).sort()"
    with axbridge.attach(playwright_page) as view:
        view.snapshot()
        before = playwright_page.evaluate(globals_)
        for _ in range(10):
            view.observe().close()
            with axbridge.attach(playwright_page) as other:
                other.observe()
        assert not view._session.observers
    assert playwright_page.evaluate(globals_) == before
    assert not playwright_page._impl_obj.listeners("dialog")
