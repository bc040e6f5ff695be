"""What the host makes of the steps that a page sends."""

import pytest

from axbridge.recording.flow import MAX_STEPS, Flow
from axbridge.session.secrets import Secrets

URL = "https://shop.example/"
PAY = [{"role": "button", "name": "Pay"}]


def statements(*deeds):
    flow = Flow(Secrets(None, {}), URL)
    for number, deed in enumerate(deeds):
        flow.hear({"id": f"page-{number}", "time": 5000 * (number + 1), "url": URL, **deed}, may_lose_steps=True)
    return [statement for _, statement in flow.statements()]


def test_a_step_that_comes_twice_counts_once():
    deeds = [{"method": "loaded"}, {"method": "click", "steps": PAY}, {"method": "opened"}, {"method": "back"}]
    again = [{"id": f"page-{number}", "time": 5000 * (number + 1), **deed} for number, deed in enumerate(deeds)]
    assert statements(*deeds, *again) == statements(*deeds)


def test_a_full_recording_says_so():
    made = statements(*[{"method": "click", "steps": PAY}] * (MAX_STEPS + 1))
    assert len(made) == MAX_STEPS
    assert "was full" in made[-1].note


@pytest.mark.parametrize("deed", [{"method": "pinch"}, {"method": "evaluate", "steps": PAY}])
def test_a_step_that_cannot_be_written_leaves_a_comment(deed):
    (only,) = statements(deed)
    assert "is missing" in only.note


def test_a_step_that_was_lost_with_its_page_becomes_a_navigation():
    _, lost = statements({"method": "cameOver", "url": "https://pay.example/"})
    assert (lost.method, lost.args, "was lost" in lost.note) == ("navigate", ("https://pay.example/",), True)
