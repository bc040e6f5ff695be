import Foundation

public struct BridgeOptions: Sendable {
    /// The longest that one round trip to the page, or one page load, may take.
    public var timeout: TimeInterval
    /// An action reports once the page has been quiet for `quietMs`, or after `limitMs`.
    public var quietMs: Int
    public var limitMs: Int
    /// Selectors of elements to treat as secret in every call.
    public var redact: [String]

    public init(timeout: TimeInterval = 30, quietMs: Int = 200, limitMs: Int = 2000, redact: [String] = []) {
        self.timeout = timeout
        self.quietMs = quietMs
        self.limitMs = limitMs
        self.redact = redact
    }

    func validate() throws {
        try checkTimeout(timeout)
        try checkRange(["quietMs": quietMs, "limitMs": limitMs], from: 0)
    }
}
