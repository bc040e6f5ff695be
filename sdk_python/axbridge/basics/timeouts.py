"""The default and the check for a timeout in seconds."""

from ..errors import BridgeError, excerpt

DEFAULT_TIMEOUT = 30.0
MAX_TIMEOUT = 86_400


def checked_timeout(timeout: object, *, zero: bool = False) -> float:
    if (type(timeout) is int or isinstance(timeout, float)) and 0 <= timeout <= MAX_TIMEOUT and (zero or timeout):
        return timeout
    least = "0 or more" if zero else "above 0"
    raise BridgeError("bad_request", f"timeout must be {least} and at most {MAX_TIMEOUT} s, not {excerpt(timeout)}")
