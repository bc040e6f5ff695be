import Foundation

public struct BridgeError: Error, Sendable, Hashable {
    /// Not an enum, because a later runtime may add codes.
    public struct Code: RawRepresentable, Sendable, Hashable {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }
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

    private static let lost: Set<Code> = [.navigated, .noReply, .notInstalled]
    static let tooDeep = BridgeError(.limit, "the reply nests more than \(maxNodeDepth) nodes deep")

    static func malformed(_ why: String) -> BridgeError {
        BridgeError(.noReply, "the reply is malformed: \(why)")
    }

    /// Whether a navigation may have taken the reply.
    var isLost: Bool { Self.lost.contains(code) }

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
