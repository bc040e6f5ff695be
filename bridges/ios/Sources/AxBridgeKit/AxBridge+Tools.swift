import Foundation

/// The answer to a model's tool call.
public struct ToolResult: Sendable, Hashable {
    public let text: String
    public let isError: Bool
    /// Only `screenshot` has one.
    public let png: Data?
}

extension AxBridge {
    /// The tools that `runTool` runs, as a JSON list of `name`, `description` and `inputSchema`.
    public static let toolDefinitions = toolDefinitions(format: .mcp)

    /// The tools of a profile, as the JSON list that a vendor's API takes.
    public static func toolDefinitions(format: ToolFormat, profile: ToolProfile = .full) -> String {
        profile.definitions(format)
    }

    /// A JSON Schema of the next step, which allows only the refs that the replies in `text` offer.
    public static func stepSchema(for text: String, profile: ToolProfile = .full) -> String {
        var seen = Set<String>()
        let refs = text.captures(of: ToolTable.offeredRefPattern, group: 1).filter { seen.insert($0).inserted }
        return profile.stepSchema(hasRefs: !refs.isEmpty)
            .replacingOccurrences(of: ToolTable.refsMark, with: refs.map(quoted).joined(separator: ","))
    }
}
