"""`--confirm` asks the client's user, in both eras of the protocol."""

import pytest
from mcp import types

from support.mcp_client import mcp_tools

PAGE = "<button onclick=\"this.after('Paid')\">Pay</button><button onclick=\"this.after('Told')\">Tell Kim</button>"


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_user_is_asked_about_each_consequential_step(server, chromium_path, mode):
    questions, answers = [], ["decline", "cancel", "accept", "accept"]

    async def ask_user(_, question):
        questions.append(question.message)
        return types.ElicitResult(action=answers.pop(0))

    flags = ["--browser", chromium_path, "--confirm", "--confirm-matching", "tell k"]
    with mcp_tools(*flags, mode=mode, elicitation_callback=ask_user) as tools:
        tools("navigate", url=(url := server.add(PAGE)))
        pay, tell = tools.ref("button", "Pay"), tools.ref("button", "Tell Kim")
        for _ in range(2):
            assert tools("click", ref=pay).startswith("error declined dispatched=no\n")
        assert tools("find", text="Paid") == "found 0"
        reply = tools("batch", steps=[{"tool": "click", "ref": ref} for ref in (pay, tell)])
    assert (reply.count("Paid"), reply.count("Told"), answers) == (1, 1, [])
    assert questions[0] == f'Allow the assistant to do this?\nclick button "Pay"\nPage: "{url}"'


def test_a_client_that_can_not_ask_has_declined(server, chromium_path):
    with mcp_tools("--browser", chromium_path, "--confirm") as tools:
        tools("navigate", url=server.add(PAGE))
        assert tools("click", ref=tools.ref("button", "Pay")).endswith("this client can't ask for it.")
        assert "Told" in tools("click", ref=tools.ref("button", "Tell Kim"))
        assert tools("find", text="Paid") == "found 0"
