"""The definitions in each vendor's form, held to that vendor's own SDK, and the schema of a next step."""

import copy
import json
from typing import get_args

import pytest
from jsonschema import Draft202012Validator
from pydantic import TypeAdapter

import axbridge
from axbridge.generated.tools import Format
from support.tokens import tokens_in

each_profile = pytest.mark.parametrize("profile", ["full", "small"])


def assert_fits(sdk_type, definitions):
    """Validation drops the keys that the type lacks, so the result must still be whole."""
    assert TypeAdapter(list[sdk_type]).validate_python(definitions, strict=True) == definitions


def assert_strict(schema):
    """The SDK's own conversion to a strict schema finds nothing to change."""
    from openai.lib._pydantic import _ensure_strict_json_schema

    converted = copy.deepcopy(schema)
    assert _ensure_strict_json_schema(converted, path=(), root=converted) == schema
    Draft202012Validator.check_schema(schema)


@each_profile
def test_anthropic(profile):
    from anthropic.types import ToolParam

    assert_fits(ToolParam, axbridge.tool_definitions("anthropic", profile))


@each_profile
def test_openai(profile):
    from openai.types.chat import ChatCompletionFunctionToolParam
    from openai.types.responses import FunctionToolParam

    assert_fits(ChatCompletionFunctionToolParam, axbridge.tool_definitions("openai", profile))
    assert_fits(FunctionToolParam, definitions := axbridge.tool_definitions("openai_responses", profile))
    for tool in definitions:
        assert_strict(tool["parameters"])


@each_profile
def test_gemini(profile):
    from google.genai.types import Tool

    definitions = axbridge.tool_definitions("gemini", profile)
    assert Tool(function_declarations=definitions).model_dump(exclude_none=True)["function_declarations"] == definitions


@pytest.mark.parametrize("form", get_args(Format))
def test_the_small_profile_takes_at_most_600_tokens(form):
    assert tokens_in(json.dumps(axbridge.tool_definitions(form, "small"), separators=(",", ":"))) <= 600


def test_annotations_tell_reading_from_acting():
    hints = {tool["name"]: tool["annotations"] for tool in axbridge.tool_definitions()}
    assert hints["snapshot"] == hints["screenshot"] == {"readOnlyHint": True}
    assert hints["click"] == hints["batch"] == hints["handle_dialog"] == {"destructiveHint": True}
    assert hints["scroll"] == {"destructiveHint": False}


@each_profile
def test_a_step_may_name_only_the_refs_on_offer(profile):
    reply = 'changed\nbutton "Say \\" e7 \\"" e1\n- link "Gone" e2\n+ textbox e30 value="e8 e9"'
    schema = axbridge.step_schema(reply, profile)
    assert_strict(schema)
    is_valid = Draft202012Validator(schema).is_valid
    blank = {"text": "a", "secret": None} | ({"append": None} if profile == "full" else {})
    refs = ["e1", "e2", "e3", "e7", "e8", "e30", None]
    steps = {ref: {"step": {"tool": "fill", "arguments": {"ref": ref, **blank}}} for ref in refs}
    assert [ref for ref in refs if is_valid(steps[ref])] == ["e1", "e30"]
    assert is_valid({"step": {"tool": "done", "arguments": {"answer": "Paid"}}})


def test_with_no_refs_on_offer_no_step_takes_one():
    schema = axbridge.step_schema('snapshot\n"Loading"')
    assert_strict(schema)
    assert '"ref":' not in json.dumps(schema)


@pytest.mark.parametrize("arguments", [("claude",), ("mcp", "tiny"), ([],)])
def test_an_unknown_format_or_profile_is_refused_with_the_choices(arguments):
    with pytest.raises(axbridge.BridgeError, match="must be one of"):
        axbridge.tool_definitions(*arguments)
