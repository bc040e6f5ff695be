import Foundation

/// The allow-list. Entries are kept as `location.origin` writes them.
struct Origins: Sendable {
    private let allowed: Set<String>
    /// Frames on these are read, though a whole page there may not be.
    let frames: Set<String>

    init(_ entries: [String], frames: [String] = []) throws {
        guard !entries.isEmpty else {
            throw BridgeError(.badRequest, "allowedOrigins is empty; \"*\" allows every page")
        }
        allowed = Set(try entries.map(Self.normalized))
        self.frames = Set(try frames.map(Self.webOrigin))
    }

    /// `*` is not enough to let a model open files.
    var namesFiles: Bool { allowed.contains("file://") }

    var allowsAll: Bool { allowed.contains("*") }

    func allows(_ origin: String) -> Bool { allowsAll || allowed.contains(origin) }

    func names(_ url: URL) -> Bool { allowed.contains(Self.origin(of: url)) }

    func check(_ url: URL) throws { try check(origin: Self.origin(of: url)) }

    func check(origin: String) throws {
        guard allows(origin) else { throw BridgeError(.originDenied, "\(excerpt(origin)) is not in allowedOrigins") }
    }

    /// The page can navigate between a native check and the evaluation, so the script checks again.
    /// No page can forge `location`, and the test calls nothing that a page could replace.
    func guarding(_ script: String) -> String {
        if allowsAll { return script }
        let tests = allowed.sorted().map {
            $0 == "file://" ? "location.protocol===\"file:\"" : "location.origin===\(JSON.string($0).source)"
        }
        let denial =
            #"{"v":1,"ok":false,"error":{"code":"origin_denied","message":"this page is not in allowedOrigins"}}"#
        return "\(tests.joined(separator: "||"))?\(script):'\(denial)'"
    }

    static func origin(scheme: String, host: String, port: Int?) -> String {
        let scheme = scheme.lowercased()
        if scheme == "file" { return "file://" }
        if host.isEmpty { return "null" }
        let name = host.contains(":") && !host.hasPrefix("[") ? "[\(host)]" : host
        let suffix = port.flatMap { $0 == 0 || $0 == ["http": 80, "https": 443][scheme] ? nil : ":\($0)" }
        return "\(scheme)://\(name.lowercased())\(suffix ?? "")"
    }

    static func origin(of url: URL) -> String {
        origin(scheme: url.scheme ?? "", host: url.host ?? "", port: url.port)
    }

    private static func normalized(_ entry: String) throws -> String {
        if ["*", "null", "file://"].contains(entry) { return entry }
        if let origin = origin(in: entry) { return origin }
        throw BridgeError(.badRequest, "\(excerpt(entry)) is not an origin such as https://shop.example, file:// or *")
    }

    private static func webOrigin(_ entry: String) throws -> String {
        if let origin = origin(in: entry), origin != "file://" { return origin }
        throw BridgeError(.badRequest, "\(excerpt(entry)) in frameOrigins is not an origin such as https://pay.example")
    }

    static func origin(in entry: String) -> String? {
        let shape = #"^[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?\z"#
        guard entry.lowercased().range(of: shape, options: .regularExpression) != nil else { return nil }
        return URL(string: entry).map(origin(of:))
    }
}
