"""A task is done by real input while the inspector records, and the test that it writes must lead to the same state.

Set EVERY_TASK=1 to run them all, which takes some minutes.
"""

import os

import pytest

import axbridge
from axbridge.inspector.take import Take
from axbridge.inspector.targets import in_page
from axbridge.recording.statements import SecretName
from differential.harness.hand import Hand
from differential.harness.task import all_tasks

# One task for each kind of step that tests/inspector doesn't record.
SAMPLE = (
    "antd_gestures.FarDownAFeed",
    "imask.AmountPastItsLimit",
    "imask.Card",
    "mui_inputs.DraggedSlider",
    "mui_pickers.DateSections",
    "react_native.LongPress",
    "sortable.ReorderAfterALongPress",
    "swiper.Pinch",
)
TASKS = [task for task in all_tasks() if os.environ.get("EVERY_TASK") or task.name in SAMPLE]


def secrets_of(flow):
    """What the person would put in the environment."""
    return {
        secret.name: axbridge.Secret(flow._steps[step_id]["text"], origins=[secret.origin])
        for step_id, statement in flow.statements()
        for secret in statement.args
        if isinstance(secret, SecretName)
    }


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_a_recording_replays(chromium_engine, apps, task, tmp_path):
    hand, url = Hand(chromium_engine), apps.url(task.app, task.screen)
    hand.tab.goto(url)
    hand.wait_until("!!window.state")
    inspected = in_page(hand.tab, "", {})
    with inspected.view:
        take = Take(inspected, url, tmp_path)
        task.by_hand(hand)
        assert hand.state_once(task.ends) == task.ends, "The page behaves differently while it is recorded."
        inspected.view.wait_until_quiet()
        take.stop(hand.tab.url)
    source, names = take.shown()["source"], {}
    print(source)

    hand.tab.goto("about:blank")
    exec(source, names)
    with axbridge.attach(hand.tab, secrets=secrets_of(take.flow)) as view:
        names["test_recorded"](view)
    assert hand.state_once(task.ends) == task.ends
