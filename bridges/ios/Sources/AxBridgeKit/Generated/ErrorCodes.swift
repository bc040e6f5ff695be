// Generated from protocol/ by `make generate`. Do not edit.

extension BridgeError.Code {
    /// An unknown option, or a bad value.
    public static let badRequest = Self(rawValue: "bad_request")
    /// The input or the reply is past a limit of size or depth.
    public static let limit = Self(rawValue: "limit")
    /// The document has no runtime.
    public static let notInstalled = Self(rawValue: "not_installed")
    /// Nothing matches.
    public static let notFound = Self(rawValue: "not_found")
    /// More than one element matches.
    public static let ambiguous = Self(rawValue: "ambiguous")
    /// The element or its document has gone.
    public static let staleRef = Self(rawValue: "stale_ref")
    /// The element now stands for something else.
    public static let changed = Self(rawValue: "changed")
    /// A finger could not reach the element.
    public static let covered = Self(rawValue: "covered")
    /// The element is disabled.
    public static let disabled = Self(rawValue: "disabled")
    /// The element is read-only.
    public static let readonly = Self(rawValue: "readonly")
    /// The element doesn't take that action.
    public static let notEditable = Self(rawValue: "not_editable")
    /// The element has no such option.
    public static let noSuchOption = Self(rawValue: "no_such_option")
    /// The element holds something other than what was asked for.
    public static let mismatch = Self(rawValue: "mismatch")
    /// The page left the element as it was.
    public static let noEffect = Self(rawValue: "no_effect")
    /// This host or this page can't do that.
    public static let unsupported = Self(rawValue: "unsupported")
    /// The runtime failed. This is a bug in axbridge.
    public static let `internal` = Self(rawValue: "internal")
    /// The page did not answer in time.
    public static let timeout = Self(rawValue: "timeout")
    /// The page navigated before it replied.
    public static let navigated = Self(rawValue: "navigated")
    /// The reply is missing or malformed.
    public static let noReply = Self(rawValue: "no_reply")
    /// An alert, a confirm or a prompt blocks the page.
    public static let dialogOpen = Self(rawValue: "dialog_open")
    /// The page's origin is not allowed.
    public static let originDenied = Self(rawValue: "origin_denied")
    /// The page, its browser or the bridge has ended.
    public static let gone = Self(rawValue: "gone")
    /// The app's owner or user did not allow the action.
    public static let declined = Self(rawValue: "declined")
    /// The page that an action led to did not load.
    public static let loadFailed = Self(rawValue: "load_failed")

    static let known: [Self] = [
        .badRequest,
        .limit,
        .notInstalled,
        .notFound,
        .ambiguous,
        .staleRef,
        .changed,
        .covered,
        .disabled,
        .readonly,
        .notEditable,
        .noSuchOption,
        .mismatch,
        .noEffect,
        .unsupported,
        .internal,
        .timeout,
        .navigated,
        .noReply,
        .dialogOpen,
        .originDenied,
        .gone,
        .declined,
        .loadFailed,
    ]
}
