import Foundation

public struct Configuration: Sendable {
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

let maxInteger = Int(Int32.max)

func checkRange(_ options: KeyValuePairs<String, Int?>, from least: Int) throws {
    for case (let name, let value?) in options where !(least...maxInteger).contains(value) {
        throw BridgeError(.badRequest, "\(name) must be from \(least) to \(maxInteger), not \(value)")
    }
}

func checkTimeout(_ seconds: TimeInterval, allowsZero: Bool = false) throws {
    guard (0...86_400).contains(seconds), allowsZero || seconds > 0 else {
        let least = allowsZero ? "0 or more" : "above 0"
        throw BridgeError(.badRequest, "timeout must be \(least) and at most 86400 s, not \(seconds)")
    }
}
