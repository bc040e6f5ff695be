"""Give a WebDriver command a timeout, and turn its failure into a BridgeError that says what to do."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from concurrent import futures

from ..basics import background
from ..errors import BridgeError, first_line
from ..session.host import no_dialog, timed_out
from ..session.transport import T

# Exceptions are matched by their names, so that neither Selenium nor urllib3 has to be imported.
_UNREACHABLE = {"MaxRetryError", "NewConnectionError", "ProtocolError", "ConnectionError"}
_CODES_BY_CLASS = {
    "UnexpectedAlertPresentException": "dialog_open",
    "TimeoutException": "timeout",
    "ReadTimeoutError": "timeout",
    "NoSuchWindowException": "gone",
    "NoSuchContextException": "gone",
}
_CODES_BY_WORDS = {
    "document unloaded": "navigated",
    "context was destroyed": "navigated",
    "aborted by navigation": "navigated",
    "no such execution context": "navigated",
    "disconnected": "gone",
    "not reachable": "gone",
    "crashed": "gone",
}
_MISMATCH = re.compile(r"no chromedriver found|only supports chrome version|chrome version must be", re.IGNORECASE)
_MISMATCH_ADVICE = (
    "Chromedriver must match the WebView's or the browser's version: start Appium with "
    "--allow-insecure='*:chromedriver_autodownload', or name a matching one in appium:chromedriverExecutable"
)
_ENDED_ADVICE = (
    "Start a new one. A session ends with its browser, and on Appium after appium:newCommandTimeout idle seconds, "
    "60 by default"
)
_UNREACHABLE_ADVICE = "Check that it is running ('appium' starts one) and that the URL is right"


def within(work: Callable[[], T], timeout: float) -> T:
    # The driver's own timeouts are the caller's settings, and a stuck server honours none of them.
    def attempt() -> T:
        try:
            return work()
        except BridgeError:
            raise
        except Exception as error:
            raise translated(error) from error

    try:
        return background.within(timeout, attempt)
    except futures.TimeoutError:
        raise timed_out(timeout) from None


def translated(error: Exception, secrets: Iterable[str] = ()) -> BridgeError:
    kinds = [kind.__name__ for kind in type(error).__mro__]
    text = re.sub(r"(?<=://)[^/\s]*@", "", str(getattr(error, "msg", None) or error))
    for secret in filter(None, secrets):
        text = text.replace(secret, "…")
    message = first_line(text.partition("; For documentation on")[0].strip() or type(error).__name__)
    if "NoAlertPresentException" in kinds:
        return no_dialog()
    if _UNREACHABLE.intersection(kinds):
        cause = re.search(r"\[\w+ -?\d+\] ([\w ]+)", text)
        return BridgeError(
            "gone", f"the server does not answer{f' ({cause[1]})' if cause else ''}. {_UNREACHABLE_ADVICE}"
        )
    if _MISMATCH.search(text):
        return BridgeError("unsupported", f"{message.rstrip('.')}. {_MISMATCH_ADVICE}")
    if "InvalidSessionIdException" in kinds:
        return BridgeError("gone", f"the session has ended ({message}). {_ENDED_ADVICE}")
    codes = [_CODES_BY_CLASS.get(kind) for kind in kinds]
    codes += [code for words, code in _CODES_BY_WORDS.items() if words in message.lower()]
    return BridgeError(next(filter(None, codes), "no_reply"), message)
