import Foundation

public struct BridgeError: Error, Sendable, Hashable {
    /// Not an enum, because a later runtime may add codes.
    public struct Code: RawRepresentable, Sendable, Hashable {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let badRequest = Code(rawValue: "bad_request")
        public static let limit = Code(rawValue: "limit")
        public static let notInstalled = Code(rawValue: "not_installed")
        public static let notFound = Code(rawValue: "not_found")
        public static let ambiguous = Code(rawValue: "ambiguous")
        public static let staleRef = Code(rawValue: "stale_ref")
        public static let changed = Code(rawValue: "changed")
        public static let covered = Code(rawValue: "covered")
        public static let disabled = Code(rawValue: "disabled")
        public static let readonly = Code(rawValue: "readonly")
        public static let notEditable = Code(rawValue: "not_editable")
        public static let noSuchOption = Code(rawValue: "no_such_option")
        public static let mismatch = Code(rawValue: "mismatch")
        public static let noEffect = Code(rawValue: "no_effect")
        public static let unsupported = Code(rawValue: "unsupported")
        public static let `internal` = Code(rawValue: "internal")
        public static let timeout = Code(rawValue: "timeout")
        public static let navigated = Code(rawValue: "navigated")
        public static let noReply = Code(rawValue: "no_reply")
        public static let dialogOpen = Code(rawValue: "dialog_open")
        public static let originDenied = Code(rawValue: "origin_denied")
        public static let gone = Code(rawValue: "gone")
        public static let loadFailed = Code(rawValue: "load_failed")
    }

    public enum Dispatched: String, Sendable {
        case yes, no, unknown
    }

    public let code: Code
    public internal(set) var message: String
    /// Whether an action's events reached the page. Nil for anything but an action.
    public internal(set) var dispatched: Dispatched?

    init(_ code: Code, _ message: String, dispatched: Dispatched? = nil) {
        self.code = code
        self.message = message
        self.dispatched = dispatched
    }

    static let tooDeep = BridgeError(.limit, "the reply nests more than \(Node.maxDepth) nodes deep")

    static func malformed(_ why: String) -> BridgeError {
        BridgeError(.noReply, "the reply is malformed: \(why)")
    }

    /// Whether a navigation may have taken the reply.
    var isLoss: Bool { [.navigated, .noReply, .notInstalled].contains(code) }

    func assuming(_ answer: Dispatched) -> BridgeError {
        BridgeError(code, message, dispatched: dispatched ?? answer)
    }
}

extension BridgeError: LocalizedError, CustomStringConvertible {
    public var description: String { "\(code.rawValue): \(message)" }
    public var errorDescription: String? { description }
}

/// An action that was turned down before any event.
func refusal(_ code: BridgeError.Code, _ message: String) -> BridgeError {
    BridgeError(code, message, dispatched: .no)
}

/// Shows untrusted text in a message: short, on one line, with no control characters.
func excerpt(_ text: String, limit: Int = 60) -> String {
    let start = String(String.UnicodeScalarView(text.unicodeScalars.prefix(limit)))
    return JSON.string(start.utf8.count < text.utf8.count ? start + "…" : start).source
}
