"""Handlers that jQuery and d3 hold make an element clickable."""

from collections.abc import Callable

from support.apps import App


def test_click_handlers_are_seen_but_not_other_or_delegated_ones(show: Callable[..., App]) -> None:
    app = show("handlers")
    controls = [node for node in app.view.snapshot().nodes() if node.interactive]
    assert [node.hint for node in controls] == ["Old", "New", "Chart"]
    for node in controls:
        app.view.click(node)
    assert app.state["clicked"] == ["a", "b", "c"]
