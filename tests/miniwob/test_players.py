"""The players that need no policy of their own, on a small page that grades itself as MiniWoB++ does."""

from contextlib import closing
from pathlib import Path

import pytest

from support.scripted_model import ScriptedModel, call, done

TASK = """<input aria-label=Name id=n><button onclick="grade(n.value == 'Kim' ? 1 : -1)">Submit</button><p id=out></p>
<script>WOB_DONE_GLOBAL = false; grade = (r) => { WOB_DONE_GLOBAL = true; reward = r; out.append('Sent') }</script>"""


@pytest.fixture
def play(playwright_page, server, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    from benchmarks.miniwob.episode import Result

    def play(player):
        playwright_page.goto(server.add(TASK))
        result = Result("enter-text", 1, 'Enter "Kim" and press Submit.')
        player(playwright_page, result)
        result.reward = playwright_page.evaluate("reward")
        return result

    return play


def test_the_generic_policy_follows_the_goals_words(play):
    from benchmarks.miniwob.generic import follow_the_words
    from benchmarks.miniwob.players import following

    result = play(following(follow_the_words))
    assert (result.is_won, result.actions, result.claimed) == (True, 2, None)


@pytest.mark.parametrize(("evidence", "is_false_claim"), [("Sent", True), ("Well done", False)])
def test_the_agent_has_one_turn_to_claim_success(play, evidence, is_false_claim):
    from benchmarks.miniwob.players import reference_agent
    from benchmarks.model import Model

    with closing(ScriptedModel()) as model:
        model.turns += [call("navigate", url="about:blank"), call("click", ref="Submit"), done(evidence)]
        result = play(reference_agent(Model(model.url, "scripted")))
    assert (result.reward, result.is_false_claim, result.tokens) == (-1, is_false_claim, 300)
    assert "error declined" in model.prompts[1]
