// Generated from protocol/ by `make generate`. Do not edit.
package dev.axbridge.wire

internal const val WIRE_VERSION = 1L
internal const val MAX_NODE_DEPTH = 64
internal const val MAX_REPLY_LENGTH = 4194304
internal const val LONG_REPLY = "the reply is longer than 4194304 characters. Read the page in parts: set maxChars, and pass each snapshot's nextCursor as the next one's cursor. Or set root to read one part."
internal const val MAX_UPLOAD_BYTES = 10485760
internal const val MAX_UPLOAD_FILES = 100
internal val FIRST_POLLS_MS = listOf<Long>(20, 5, 5, 5, 5, 10, 20)
internal val NAVIGABLE_URL = Regex("((https?|capacitor|ionic|app|tauri)://[^/\\x00-\\x20]|file:///)[^\\x00-\\x1f\\x7f]*|about:blank", RegexOption.IGNORE_CASE)

internal val ERROR_CODES: Set<String> =
    setOf(
        "bad_request", // An unknown option, or a bad value.
        "limit", // The input or the reply is past a limit of size or depth.
        "not_installed", // The document has no runtime.
        "not_found", // Nothing matches.
        "ambiguous", // More than one element matches.
        "stale_ref", // The element or its document has gone.
        "changed", // The element now stands for something else.
        "covered", // A finger could not reach the element.
        "disabled", // The element is disabled.
        "readonly", // The element is read-only.
        "not_editable", // The element doesn't take that action.
        "no_such_option", // The element has no such option.
        "mismatch", // The element holds something other than what was asked for.
        "no_effect", // The page left the element as it was.
        "unsupported", // This host or this page can't do that.
        "internal", // The runtime failed. This is a bug in axbridge.
        "timeout", // The page did not answer in time.
        "navigated", // The page navigated before it replied.
        "no_reply", // The reply is missing or malformed.
        "dialog_open", // An alert, a confirm or a prompt blocks the page.
        "origin_denied", // The page's origin is not allowed.
        "gone", // The page, its browser or the bridge has ended.
        "declined", // The app's owner or user did not allow the action.
        "load_failed", // The page that an action led to did not load.
    )

/** The actions, and their tools, with a parameter that must not reach any error. */
internal val SECRET_ACTIONS: Set<String> =
    setOf("fill", "type")

// These tell whether a match of a secret's value is a copy of it.
internal val SHORT_VALUE = Regex("^.{1,5}\$", RegexOption.IGNORE_CASE)
internal val JOINED_BEFORE = Regex("((^|^[^\\\\]|[^%][^\\\\])[a-z0-9]|[0-9][.,]|([\$\u20ac\u00a3\u00a5\u20b9\u20a9\u20bd]|\\b(usd|eur|gbp|chf|inr|rs|kr))\\.?\\s?)\$", RegexOption.IGNORE_CASE)
internal val JOINED_AFTER = Regex("^([a-z0-9]|[.,][0-9]|\\s?([\$\u20ac\u00a3\u00a5\u20b9\u20a9\u20bd\u5186\u5143\uc6d0]|z\u0142|k\u010d|(usd|eur|gbp|chf|inr|kr)\\b))", RegexOption.IGNORE_CASE)
internal val COMMON_VALUE = Regex("^(.{1,3}|password|secret)\$", RegexOption.IGNORE_CASE)
internal val CUE_BEFORE = Regex("((cv[vc]2?|csc|pin|code|otp)( is| was)?[\\\\\":=\\s]{1,4}|[?&#][a-z0-9_.%-]*=)\$", RegexOption.IGNORE_CASE)
internal val KEYWORD_KEY = Regex("^(role|tag|op|effect|mode|head|note|inputType|unavailable|placement)\$", RegexOption.IGNORE_CASE)
