"""Run `axbridge compare` with no way to download tiktoken's data."""

import os
import subprocess
import sys

from .toolchain import CACHE, missing


def token_data() -> str:
    folder = CACHE / "tiktoken"
    return str(folder) if folder.is_dir() else missing("tiktoken's data")


def start(*args: object) -> subprocess.Popen[str]:
    command = [sys.executable, "-m", "axbridge", "compare", *map(str, args)]
    environment = {**os.environ, "TIKTOKEN_CACHE_DIR": token_data()}
    return subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=environment,
        start_new_session=True,
    )


def finish(process: subprocess.Popen[str]) -> subprocess.CompletedProcess[str]:
    try:
        out, err = process.communicate(timeout=300)
    finally:
        process.kill()
    assert "Traceback" not in err, err
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def compare(*args: object) -> subprocess.CompletedProcess[str]:
    return finish(start(*args))
