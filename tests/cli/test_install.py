"""The package as users get it: in a new environment outside the checkout, with no extras and no Node."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

import axbridge
from support.toolchain import ROOT


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of its own, so that the test sees the files as they are now, committed or not."""
    shutil.copytree(ROOT / "sdk_python", folder / "sdk_python")
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":  # A file in a linked work tree.
            shutil.copy(file, folder)
    settings = ("-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for args in (["init"], ["add", "."], ["commit", "-m", "Package"]):
        run("git", *settings, *args, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_core_install_makes_scripts_and_names_a_missing_extra(source, tmp_path):
    programs = tmp_path / "env" / "bin"
    venv.create(programs.parent, symlinks=True)
    requirement = source(tmp_path / "source")
    run(sys.executable, "-m", "pip", "--python", programs / "python", "install", "--no-compile", requirement)

    alone = {"cwd": tmp_path, "env": {"PATH": str(programs)}}
    script = run("axbridge", "script", "--mode", "interactive", **alone)
    assert script == axbridge.create_extractor_script(mode="interactive") + "\n"
    assert "AXBRIDGE_RUNTIME_SCRIPT" in run("axbridge", "script", "--runtime", "--language", "kotlin", **alone)

    (package,) = programs.parent.glob("lib/*/site-packages/axbridge")
    for file in ("data/inspector.js", "data/recorder.js", "templates/inspector/inspector.css", "templates/test.py.j2"):
        assert (package / file).read_bytes() == (ROOT / "sdk_python/axbridge" / file).read_bytes()

    done = subprocess.run(["axbridge", "snapshot", __file__], capture_output=True, text=True, check=False, **alone)
    (line,) = done.stderr.splitlines()
    assert line.endswith("pip install '.[playwright]'")
