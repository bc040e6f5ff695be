/// A tool of protocol/tools.yaml.
struct Tool: Sendable {
    /// Who runs it, and whether a call may be repeated.
    enum Kind {
        case read, action, host
    }

    let name: String
    let kind: Kind
    /// As JSON.
    let definition: String

    static func named(_ name: String) throws -> Tool {
        if let tool = all.first(where: { $0.name == name }) { return tool }
        let names = all.map(\.name).joined(separator: ", ")
        throw BridgeError(.badRequest, "\(excerpt(name)) is no tool; there are: \(names)")
    }
}
