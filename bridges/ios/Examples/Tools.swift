import AxBridgeKit

func answerModel(_ bridge: AxBridge, name: String, arguments: String) async throws {
    let tools = AxBridge.toolDefinitions  // Send these to the model.
    let result = try await bridge.runTool(name, arguments: arguments)  // For each call that it makes.
    print(tools, result.text, result.isError, result.png?.count ?? 0)
}

@MainActor
func askFirst(_ bridge: AxBridge, askUser: @escaping @MainActor (String) async -> Bool) -> String {
    bridge.toolOptions = ToolOptions(profile: .small) { proposal in await askUser(proposal.summary) }
    return AxBridge.toolDefinitions(format: .anthropic, profile: .small)
}
