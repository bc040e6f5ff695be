"""What stops a batch. protocol/scenarios has the cases for every host."""

import pytest

FORM = "<input id=a aria-label=A><input id=b aria-label=B oninput='{}'><button onclick=sent=1>Go</button><p id=out>"


def fill_and_send(tools):
    fills = [{"tool": "fill", "ref": tools.ref(name), "text": "12"} for name in "AB"]
    return tools("batch", steps=[*fills, {"tool": "click", "ref": tools.ref("Go")}])


@pytest.mark.parametrize(
    ("reaction", "cause"),
    [
        ('a.value = ""', "a field that was set before has changed"),
        ('out.innerHTML = "<b role=alert>Too low</b>"', "a new alert shows"),
        ('out.innerHTML = "<b role=dialog>Join our list</b>"', "a new dialog shows"),
        ('setAttribute("aria-invalid", true)', "a field is invalid"),
        ('value = ""', "error no_effect"),
    ],
)
def test_a_submit_never_follows_a_surprise(tools_on, page, reaction, cause):
    reply = fill_and_send(tools_on(FORM.format(reaction)))
    assert " 2 of 3\n" in reply
    assert cause in reply
    assert not page.value("'sent' in window")


def test_a_long_step_makes_room_for_the_last(tools_on, page):
    flood = 'out.innerHTML = Array(200).join("<p>One more line")'
    reply = fill_and_send(tools_on(FORM.format(flood), max_tokens=500))
    assert reply.startswith("batch 3 of 3\n")
    assert "\n-- more changed: take a snapshot --\n-- 3. click: none_observed" in reply
    assert page.value("sent") == 1


@pytest.mark.engines("chromium")
@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("batch", {"steps": [{"tool": "press", "key": "a"}] * 11}, "1 to 10 objects"),
        ("batch", {"steps": [{"tool": ["click"]}]}, "each with a tool of"),
        ("batch", {"steps": [{"tool": "batch", "steps": []}]}, "each with a tool of"),
        ("batch", {"steps": [{"tool": "click", "times": 2}]}, '"times" is no argument'),
        ("read", {"root": "input[value^=a]"}, "root must be a match"),
        ("click", {"x": 5}, "both x and y"),
        ("scroll", {"dy": 5, "text": "a"}, "not both"),
        ("swipe", {"pinch": 2}, "need a ref"),
        ("click", "[" * 100_000, "one JSON object"),
        (["click"], None, "there is no tool"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_a_reply_that_names_it(tools_on, tool, arguments, cause):
    result = tools_on("Empty").tools.run(tool, arguments)
    assert result.is_error
    assert result.text.startswith("error bad_request")
    assert cause in result.text
