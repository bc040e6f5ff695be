"""What the benchmarks' command lines share."""

import argparse
import sys
from collections.abc import Callable
from typing import NoReturn

from axbridge import BridgeError


class MeasurementError(Exception):
    """A figure would not mean what it says, so none is given."""


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!a} is not a whole number above 0")
    return int(text)


def run(main: Callable[[], int | None], stopped: str = "Stopped.") -> NoReturn:
    try:
        sys.exit(main())
    except (MeasurementError, BridgeError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(stopped)
