"""Fetch the task pages, which stay in the cache folder."""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

VERSION = "1.1.0"
SHA256 = "297006e84219d56ad037e843527ed773a4a82509dc43b6031ec4a3ad3e3e61d9"
# The usual 125 leave out the tasks that are played against the clock.
LEFT_OUT = {"button-delay", "chase-circle", "hover-shape", "moving-items", "simon-says"}


def task_pages(cache: Path) -> dict[str, Path]:
    folder = cache.resolve() / f"miniwob-{VERSION}"
    if not folder.exists():
        _download(folder)
    pages = sorted(folder.glob("html/miniwob/*.html"))
    if not pages:
        raise OSError(f"{folder} holds no task pages: remove it")
    return {page.stem: page for page in pages if page.stem not in LEFT_OUT}


def _download(folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
        if subprocess.run([*pip, "--dest", scratch, f"miniwob=={VERSION}"], check=False).returncode:
            raise OSError(f"pip could not download miniwob {VERSION}")
        wheel = next(Path(scratch).glob("*.whl"))
        if hashlib.sha256(wheel.read_bytes()).hexdigest() != SHA256:
            raise OSError(f"{wheel.name} is not the pinned file")
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(scratch)
        Path(scratch, "miniwob").rename(folder)
