import pytest
from click.testing import CliRunner

import axbridge
from axbridge.cli import main


def script(*args):
    return CliRunner().invoke(main, ["script", *map(str, args)])


def test_flags_are_the_options():
    done = script("--mode", "interactive", "--no-include-text-nodes", "--max-chars", 900, "--redact=.a", "--redact=.b")
    expected = axbridge.create_extractor_script(
        mode="interactive", include_text_nodes=False, max_chars=900, redact=[".a", ".b"]
    )
    assert done.stdout == expected + "\n"


def test_the_observer_takes_its_own_flags():
    done = script(
        "--observer", "--mode=full", "--debounce-ms=0", "--global-name=w", "--channel=port", "--channel-name=c"
    )
    options = {"mode": "full", "debounce_ms": 0, "global_name": "w", "channel": "port", "channel_name": "c"}
    assert done.stdout == axbridge.create_observer_script(**options) + "\n"
    assert "AXBRIDGE_OBSERVER_SCRIPT" in script("--observer", "--language=kotlin").stdout


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--debounce-ms=9"], "needs --observer"),
        (["--observer", "--runtime"], "doesn't go with"),
        (["--observer", "--channel=webkit"], "needs a channel_name"),
        (["--observer", "--channel-name=c"], "needs a channel"),
    ],
)
def test_observer_flags_that_do_not_fit_are_refused(args, words):
    done = script(*args)
    assert (done.exit_code, done.stdout) == (2, "")
    assert words in done.stderr


def test_the_runtime_goes_to_a_file(tmp_path):
    assert script("--runtime", "-o", tmp_path / "a.js").stdout == ""
    assert (tmp_path / "a.js").read_text(encoding="utf-8") == axbridge.create_runtime_script() + "\n"


def test_the_early_script_is_a_script_of_its_own():
    assert script("--early").stdout == axbridge.create_early_script() + "\n"
    assert "doesn't go with" in script("--early", "--runtime").stderr


def test_a_constant_takes_a_name_and_a_package():
    source = script("--language", "kotlin", "--name", "SCRIPT", "--package", "org.example.app").stdout
    assert "\npackage org.example.app\n" in source
    assert " val SCRIPT: String" in source


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--mode", "tiny"], "--mode"),
        (["--include-bound"], "--include-bounds"),
        (["--max-chars", "0"], "--max-chars"),
        (["--root", ""], "root"),
        (["--runtime", "--mode", "full"], "--mode doesn't go with --runtime"),
        (["--name", "X"], "--language"),
        (["--language", "swift", "--name", "a = 1; let b"], "not a valid name"),
        (["--language", "dart", "--name", "class"], "not a valid name"),
        (["--language", "kotlin", "--package", "a..b"], "not a valid package"),
        (["--language", "swift", "--package", "a"], "Kotlin only"),
        (["-o", "no/such/folder/a.js"], "can't write"),
    ],
)
def test_bad_input_is_named(args, words):
    done = script(*args)
    assert (done.exit_code, done.stdout) == (2, "")
    assert words in done.stderr
