import ast
import re
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from axbridge.model.path import Path, Step
from axbridge.recording.statements import SecretName, Statement
from axbridge.recording.writer import pytest_source


def locate(role=None, **texts):
    return Path((Step(role, texts),))


def test_a_written_test_runs_and_is_tidy(pytester, monkeypatch, server, chromium_path):
    url = server.add("""<label>Password <input id=p type=password></label><h1 id=h></h1>
        <button onclick="if (confirm('Sure?') && p.value == 'kumquat-41') h.append('Welcome')">Go</button>""")
    statements = [
        Statement("navigate", None, (url,)),
        Statement("fill", locate("textbox", name="Password"), (SecretName("password", server.origin),)),
        Statement("click", locate("button", name=re.compile("go", re.IGNORECASE))),
        Statement("handle_dialog", kwargs={"accept": True}),
        Statement("to_be_visible", locate("heading", name="Welcome"), note="Signed in."),
    ]
    source = pytest_source(statements, "Sign in, café")
    assert "def test_sign_in_cafe(" in source
    assert f"#   AXBRIDGE_SECRET_PASSWORD_ORIGINS={server.origin}\n" in source
    file = pytester.makepyfile(test_it=source + "\n")
    file.write_text(source)
    for command in (["check", "--select=F,W"], ["format", "--diff"]):
        subprocess.run([sys.executable, "-m", "ruff", *command, "--isolated", file], check=True)
    monkeypatch.setenv("AXBRIDGE_SECRET_PASSWORD", "kumquat-41")
    monkeypatch.setenv("AXBRIDGE_SECRET_PASSWORD_ORIGINS", server.origin)
    pytester.runpytest_subprocess(f"--axbridge-browser={chromium_path}").assert_outcomes(passed=1)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.text(st.characters(exclude_categories=())))
@example('"); import os #\n"""\\\u202e\x00\r\ud800{{ 1 }}')
def test_page_text_stays_text(text):
    secret = SecretName(text, "https://" + text)
    statements = [
        Statement("fill", locate(text=text), (text,), note=text),
        Statement("fill", locate("button"), (secret,)),
    ]
    source = pytest_source(statements, text)
    assert all(line.isprintable() for line in source.split("\n"))
    *_, test = module = ast.parse(source).body
    _, first, _ = test.body
    assert (len(module), first.value.args[0].value, first.value.func.value.keywords[0].value.value) == (3, text, text)


def test_a_secret_for_a_file_page_comes_straight_from_the_environment():
    source = pytest_source([Statement("fill", locate("textbox"), (SecretName("pin", None),))])
    assert 'fill(os.environ["TEST_SECRET_PIN"])' in source
    assert "import os\n" in source


@pytest.mark.parametrize("statement", [Statement("click(); evil"), Statement("scroll", kwargs={"dy": float("nan")})])
def test_what_is_no_call_is_refused(statement):
    with pytest.raises(ValueError, match="bad_request"):
        pytest_source([statement])
