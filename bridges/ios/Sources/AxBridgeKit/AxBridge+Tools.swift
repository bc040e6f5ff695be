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
    public static var toolDefinitions: String { JSON.array(Tool.all.map(\.definition)).source }

    /// Runs a model's tool call; `arguments` is its JSON. A mistake or a failure is a result for the model to read.
    /// Only cancellation, or `maxTokens` under 500, throws.
    public func runTool(_ name: String, arguments: String, maxTokens: Int = 4000) async throws -> ToolResult {
        try checkRange(["maxTokens": maxTokens], from: 500)
        do {
            let tool = try Tool.named(name)
            let given = try readArguments(arguments, schema: tool.schema())
            let answer = try await tool.run(ToolCall(bridge: self, given: given, maxTokens: maxTokens))
            return ToolResult(text: answer.within(maxTokens), isError: false, png: answer.png)
        } catch let error as BridgeError {
            return ToolResult(text: Answer(error).within(maxTokens), isError: true, png: nil)
        }
    }
}
