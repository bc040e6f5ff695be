"""Each task is done by real input and by axbridge, and both must leave the library in the state that it names."""

import pytest

import axbridge
from differential.harness.agent import Agent
from differential.harness.hand import Hand
from differential.harness.task import all_tasks

pytestmark = pytest.mark.parametrize("task", all_tasks(), ids=lambda task: task.name)


@pytest.fixture
def screen(page, apps, task):
    page.goto(apps.url(task.app, task.screen)).wait_until("window.state")
    return page


@pytest.mark.engines("chromium")
def test_by_hand(screen, task):
    hand = Hand(screen.engine)
    task.by_hand(hand)
    assert hand.state_once(task.ends) == task.ends


@pytest.mark.engines("chromium", "webkit")
def test_by_axbridge(screen, task, engine_name):
    with axbridge.attach(screen.evaluate) as view:
        agent = Agent(screen, view)
        try:
            task.by_axbridge(agent)
        except axbridge.BridgeError as error:
            # An action's error is its last step. Any other is the task's own mistake.
            if not agent.steps or agent.steps[-1].result is not error:
                raise
        finally:
            print(*agent.steps, "The page at the end:", view.snapshot().to_text(), sep="\n\n")
    last = agent.steps[-1]

    for step in agent.steps:
        assert step.verdict != "none_observed" or step.after == step.before, "A change went unreported."
    if engine_name in task.falls_short:
        assert last.verdict == task.falls_short[engine_name]
        assert last.after != task.ends, "axbridge can do this task now."
        return
    assert (last.verdict, last.after) == (task.error or task.effect, task.ends)
    assert [words for words in task.says if words not in last.words] == []
    assert [words for words in task.never_says if words in last.words] == []
    assert screen.value("state()") == task.ends, "The state moved on after the outcome."
