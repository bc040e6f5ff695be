import pickle
import re

import pytest

import axbridge
from axbridge.model.generated.options import SNAPSHOT_OPTIONS, SnapshotOptions
from axbridge.model.options import to_wire


def test_the_table_and_the_typed_dict_name_the_same_options():
    assert {option.name for option in SNAPSHOT_OPTIONS} == set(SnapshotOptions.__annotations__)


def test_defaults_are_not_sent():
    assert to_wire({option.name: option.default for option in SNAPSHOT_OPTIONS}) == {}


def test_names_become_camel_case():
    assert to_wire({"max_text_length": 0, "include_text_nodes": False}) == {
        "maxTextLength": 0,
        "includeTextNodes": False,
    }


@pytest.mark.parametrize("given", [".a, .b", [".a, .b"], (".a, .b",)])
def test_redact_is_a_list_on_the_wire(given):
    assert to_wire({"redact": given}) == {"redact": [".a, .b"]}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"mod": "full"}, "unknown option 'mod'; did you mean 'mode'?"),
        ({"includeBounds": True}, "did you mean 'include_bounds'?"),
        ({"mode": "interactiv"}, "did you mean 'interactive'?"),
        ({"mode": None}, "option mode must be one of full, compact, interactive"),
        ({"format": ["json"]}, "option format"),
        ({"include_bounds": 1}, "option include_bounds must be True or False, not 1"),
        ({"max_chars": True}, "option max_chars"),
        ({"max_chars": 0}, "option max_chars"),
        ({"max_nodes": 1.5}, "option max_nodes"),
        ({"first_ref": 2**31}, "option first_ref"),
        ({"max_text_length": -1}, "option max_text_length"),
        ({"root": " "}, "option root"),
        ({"redact": [".a", 3]}, "option redact"),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(axbridge.BridgeError, match=re.escape(words)) as caught:
        axbridge.create_extractor_script(**options)
    assert caught.value.code == "bad_request"
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("code", ["bad_request", "stale_ref"])
def test_errors_cross_processes_and_only_a_bad_request_is_a_value_error(code):
    error = pickle.loads(pickle.dumps(axbridge.BridgeError(code=code, message="why")))
    assert (error.code, error.message, str(error)) == (code, "why", f"{code}: why")
    assert isinstance(error, ValueError) == (code == "bad_request")
