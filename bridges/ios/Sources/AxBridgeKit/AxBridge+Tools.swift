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
    public static let toolDefinitions = JSON.array(Tool.all.compactMap { try? JSONParser.parse($0.definition) }).source
}
