"""Today's interface must accept every call that the recorded one did, with the same meaning."""

import inspect
import json
import pkgutil
from importlib.metadata import entry_points
from pathlib import Path

import pytest

import axbridge

RECORDED = json.loads((Path(__file__).with_name("stored") / "interface.json").read_bytes())


@pytest.mark.parametrize("name", RECORDED["functions"])
def test_a_function_takes_its_old_arguments(name):
    old, function = RECORDED["functions"][name], pkgutil.resolve_name(name)
    signature = inspect.signature(function)
    by_position = signature.bind_partial(*old["positional"]).arguments
    assert all(by_position.get(each) == each for each in old["positional"] if each in old["keywords"])
    signature.bind_partial(**dict.fromkeys(old["keywords"]))
    required = [each for each in old["positional"] if each not in old["defaults"]]
    signature.bind(*required)
    assert (
        json.loads(json.dumps({key: signature.parameters[key].default for key in old["defaults"]})) == old["defaults"]
    )


@pytest.mark.parametrize("name", RECORDED["members"])
def test_a_type_has_its_old_members(name):
    kind = pkgutil.resolve_name(name)
    annotated = {member for base in kind.__mro__ for member in inspect.get_annotations(base)}
    assert set(RECORDED["members"][name]) <= {*dir(kind), *annotated}


@pytest.mark.parametrize("name", RECORDED["commands"])
def test_a_command_takes_its_old_flags(name):
    [program] = entry_points(group="console_scripts", name="axbridge")
    parameters = program.load().get_command(None, name).params
    takes_value = {flag: not getattr(p, "is_flag", False) for p in parameters for flag in p.opts + p.secondary_opts}
    assert RECORDED["commands"][name].items() <= takes_value.items()


@pytest.mark.parametrize("name", RECORDED["tools"])
def test_a_tool_takes_its_old_arguments(name):
    old = RECORDED["tools"][name]
    [schema] = [tool["inputSchema"] for tool in axbridge.tool_definitions() if tool["name"] == name]
    assert set(schema.get("required", [])) <= set(old["required"])
    assert {key: schema["properties"][key]["type"] for key in old["types"]} == old["types"]
