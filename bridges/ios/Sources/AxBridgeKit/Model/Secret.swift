/// A value that can be filled only on these origins, such as `https://bank.example`. Nothing prints the value.
public struct Secret: Sendable, CustomStringConvertible, CustomReflectable {
    let value: String
    public let origins: [String]

    public init(_ value: String, origins: [String]) throws {
        guard !value.isEmpty, !origins.isEmpty else {
            throw BridgeError(.badRequest, "a secret needs a value and at least one origin")
        }
        self.value = value
        self.origins = try origins.map {
            guard let origin = Origins.origin(in: $0), origin != "file://" else {
                throw BridgeError(.badRequest, "\(excerpt($0)) is not an origin such as https://bank.example")
            }
            return origin
        }
    }

    public var description: String { "Secret([redacted], origins: \(origins))" }
    public var customMirror: Mirror { Mirror(self, children: ["origins": origins]) }
}
