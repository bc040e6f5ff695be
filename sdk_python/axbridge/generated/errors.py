# Generated from protocol/ by `make generate`. Do not edit.
"""The codes of BridgeError."""

ERROR_CODES = (
    "bad_request",  # An unknown option, or a bad value.
    "limit",  # The input or the reply is past a limit of size or depth.
    "not_installed",  # The document has no runtime.
    "not_found",  # Nothing matches.
    "ambiguous",  # More than one element matches.
    "stale_ref",  # The element or its document has gone.
    "changed",  # The element now stands for something else.
    "covered",  # A finger could not reach the element.
    "disabled",  # The element is disabled.
    "readonly",  # The element is read-only.
    "not_editable",  # The element doesn't take that action.
    "no_such_option",  # The element has no such option.
    "mismatch",  # The element holds something other than what was asked for.
    "no_effect",  # The page left the element as it was.
    "unsupported",  # This host or this page can't do that.
    "internal",  # The runtime failed. This is a bug in axbridge.
    "timeout",  # The page did not answer in time.
    "navigated",  # The page navigated before it replied.
    "no_reply",  # The reply is missing or malformed.
    "dialog_open",  # An alert, a confirm or a prompt blocks the page.
    "origin_denied",  # The page's origin is not allowed.
    "gone",  # The page, its browser or the bridge has ended.
    "declined",  # The app's owner or user did not allow the action.
    "load_failed",  # The page that an action led to did not load.
)
