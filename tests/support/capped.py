"""Run code in a child process that has little memory and little time, to show that a limit is refused cheaply."""

import subprocess
import sys
from textwrap import dedent

MEGABYTES = 512
CPU_SECONDS = 30
_DEADLINE = 300
# RLIMIT_DATA counts what is allocated. RLIMIT_AS would count libraries and what threads merely reserve, too.
_CAPS = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, ({0} * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, ({1},) * 2)
"""
_REPORT = """
import sys, axbridge
try:
    exec(sys.argv.pop(1))
except axbridge.BridgeError as error:
    print(error)
else:
    sys.exit("it was not refused")
"""


def capped(code: str, *args: object, megabytes: int = MEGABYTES) -> subprocess.CompletedProcess[str]:
    """`args` are the code's `sys.argv[1:]`. Time is the processor's, so a busy machine fails no test."""
    command = [sys.executable, "-c", _CAPS.format(megabytes, CPU_SECONDS) + dedent(code), *map(str, args)]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=_DEADLINE)


def capped_cli(*args: object, megabytes: int = MEGABYTES) -> subprocess.CompletedProcess[str]:
    return capped("import runpy; runpy.run_module('axbridge', run_name='__main__')", *args, megabytes=megabytes)


def refusal(code: str, *args: object, megabytes: int = MEGABYTES) -> str:
    """The BridgeError that the code must raise, as `code: message`. It may use `axbridge` and `sys`."""
    done = capped(_REPORT, dedent(code), *args, megabytes=megabytes)
    assert done.returncode == 0, f"exit status {done.returncode}\n{done.stderr[-2000:]}"
    return done.stdout.strip()
