"""The one exception that axbridge raises."""

from __future__ import annotations

from typing import Literal, TypeAlias

Dispatched: TypeAlias = Literal["yes", "no", "unknown"]


class BridgeError(Exception):
    """A failure with a stable `code`, such as `stale_ref`. With the code `bad_request` it is a ValueError too.

    `dispatched` says whether an action's events reached the page. It is None for anything but an action.
    """

    def __new__(cls, code: str, message: str, dispatched: Dispatched | None = None) -> BridgeError:
        kind = _BadRequestError if cls is BridgeError and code == "bad_request" else cls
        return super().__new__(kind, code, message)

    def __init__(self, code: str, message: str, dispatched: Dispatched | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.dispatched = dispatched

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class _BadRequestError(BridgeError, ValueError):
    pass


class FetchError(BridgeError):
    """A URL gave no page, for a reason other than time."""


def missing_extra(extra: str) -> BridgeError:
    return BridgeError(
        "unsupported", f"this needs the {extra} extra; in the axbridge checkout, run: pip install '.[{extra}]'"
    )


def excerpt(value: object, limit: int = 60) -> str:
    """Show an untrusted value in a message: short, on one line, with no control characters."""
    try:
        shown = repr(value[: limit + 1] if isinstance(value, str) else value)
    except (ValueError, RecursionError):  # Thousands of digits, or of levels.
        return f"a huge {type(value).__name__}"
    return shown if len(shown) <= limit + 2 else f"{shown[:limit]}…"


def first_line(error: BaseException | str) -> str:
    """Drivers append call logs and stack traces to their messages."""
    return str(error).strip().partition("\n")[0][:300] or type(error).__name__
