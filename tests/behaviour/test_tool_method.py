"""The wire's method `tool`, and what the runtime remembers for each caller."""

import pytest

from support.acting import settled
from support.page import Page
from support.wire import error_of, result_of


def tool(page: Page, name: str, arguments: object, **params: object) -> dict:
    return result_of(page.call("tool", {"name": name, "arguments": arguments, "quietMs": 40, **params}))


def test_an_action_is_started_and_its_outcome_has_the_reply(page: Page) -> None:
    page.load("<label><input type=checkbox>Gift wrap</label>")
    assert tool(page, "find", {"role": "checkbox", "name": None})["reply"]["page"] == 'checkbox "Gift wrap" e1'
    started = tool(page, "check", {"ref": "e1"})
    reply = settled(page, {"id": started["id"], "maxTokens": 500})["result"]["reply"]
    assert reply["head"] == "changed"
    assert reply["page"].startswith('checkbox "Gift wrap" e1 checked')
    assert reply["page"].count("Gift wrap") == 1


@pytest.mark.parametrize(
    ("name", "arguments", "naming"),
    [
        ("click", {}, "ref is required"),
        ("click", {"ref": "#pay"}, "ref must be a match"),
        ("click", {"ref": "e1", "native": True}, '"native" is no argument'),
        ("select", {"ref": "e1", "options": [1]}, "list of items of type string"),
        ("wait_for", {"text": "x", "timeout": 31}, "30 or less"),
        ("constructor", {}, "no tool"),
    ],
)
def test_bad_arguments_are_a_reply_that_names_the_fault(page: Page, name: str, arguments: dict, naming: str) -> None:
    reply = tool(page.load("<button id=pay>Pay</button>"), name, arguments)["reply"]
    assert (reply["head"], reply["failed"]) == ("error bad_request", True)
    assert naming in reply["page"]


def test_a_wait_asks_to_be_called_again_until_its_time_is_up(page: Page) -> None:
    arguments = {"text": "Done", "timeout": 1}
    assert "reply" not in tool(page.load("<p id=t>Busy"), "wait_for", arguments, elapsedMs=999)
    late = page.call("tool", {"name": "wait_for", "arguments": arguments, "elapsedMs": 1000})
    assert error_of(late)["code"] == "timeout"
    assert tool(page.run("t.textContent = 'Done'"), "wait_for", arguments)["reply"]["head"] == "found"


def test_each_caller_is_held_to_what_it_was_told_itself(page: Page) -> None:
    page.load("<button id=t>Save</button>").call("snapshot", {"caller": "first"})
    page.run("t.textContent = 'Delete'").call("snapshot", {"caller": "second"})
    assert error_of(page.call("click", {"ref": "e1", "caller": "first"}))["code"] == "changed"
    assert result_of(page.call("click", {"ref": "e1", "caller": "second"}))["id"]


def test_a_ref_from_an_earlier_page_is_stale_though_another_caller_has_its_number(page: Page) -> None:
    page.load("<button>Delete</button>").call("snapshot", {"caller": "newcomer"})
    assert error_of(page.call("click", {"ref": "e1", "caller": "veteran", "firstRef": 9}))["code"] == "stale_ref"
