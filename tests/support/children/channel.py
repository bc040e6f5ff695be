"""The child's end of the pipe. These programs run outside .venv, so they import nothing of the project's."""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from typing import Any

WIDTH, HEIGHT = (int(size) for size in sys.argv[1:3])

# Toolkits print to standard output, so replies go through a private copy of it.
_replies = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)


def reply(**message: object) -> None:
    print(json.dumps(message), file=_replies, flush=True)


def quit_group() -> None:
    os.killpg(os.getpid(), signal.SIGKILL)


def listen(deliver: Callable[[dict[str, Any]], object]) -> None:
    """Pass on each request from another thread. The pipe closes however the parent ends, and that ends the child."""

    def read() -> None:
        for line in sys.stdin:
            deliver(json.loads(line))
        quit_group()

    threading.Thread(target=read, daemon=True).start()
    reply(result="ready")
