"""The MiniWoB++ audit passes true reports and catches false ones, which are real outcomes altered here."""

from dataclasses import replace
from pathlib import Path

import pytest

import axbridge

PAGE = """<button onclick="this.after('Saved')">Save</button> <button>Idle</button>
<input aria-label=Name> <input type=checkbox aria-label=Agree>"""


@pytest.fixture
def audited(playwright_page, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    from benchmarks.miniwob.audit import Auditor
    from benchmarks.miniwob.screen import Screen

    playwright_page.set_content(PAGE)
    auditor = Auditor(playwright_page)
    with axbridge.attach(auditor.evaluate, quiet_ms=10) as view:
        yield auditor, view, Screen(view, auditor)


def test_true_reports_pass_and_a_policy_sees_no_selector(audited):
    auditor, _, screen = audited
    save, idle, name, agree = screen.all()
    effects = [screen.click(save), screen.click(idle), screen.fill(name, "Kim"), screen.check(agree)]
    assert [outcome.effect for outcome in effects] == ["changed", "none_observed", "changed", "changed"]
    assert (auditor.actions, auditor.wrong) == (4, [])
    assert save.selector is None
    assert "selector" not in screen.text()


def test_false_reports_are_caught(audited):
    auditor, view, screen = audited
    save, idle, name, agree = screen.all()

    def reading_back(outcome, node):
        return replace(outcome, node=node)

    lies = [
        ("click", save, lambda: replace(view.click(save), effect="none_observed"), "text changed"),
        ("click", idle, lambda: replace(view.click(idle), effect="changed"), "nothing did"),
        ("click", save, lambda: view.click(idle), "never reached"),
        ("fill", name, lambda: reading_back(view.fill(name, "Kim"), name), "the value is 'Kim'"),
        ("check", agree, lambda: reading_back(view.check(agree), agree), "wrong checked state"),
    ]
    for action, node, lie, fault in lies:
        auditor.watch(action, {"ref": node.ref}, lie)
        assert fault in auditor.wrong.pop()
        assert not auditor.wrong


def test_text_that_ticks_by_itself_refutes_nothing(audited, playwright_page):
    auditor, view, screen = audited
    playwright_page.evaluate("setInterval(() => document.body.append('.'), 20)")
    save = screen.one("button", "Save")
    auditor.watch("click", {"ref": save.ref}, lambda: replace(view.click(save), effect="none_observed"))
    assert (auditor.actions, auditor.wrong) == (1, [])
