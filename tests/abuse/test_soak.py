"""A view leaves nothing behind. benchmarks/soak.py measures the memory, on a real browser."""

import axbridge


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
