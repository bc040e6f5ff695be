/// A shared definition, and the code that runs it.
struct Tool: Sendable {
    typealias Handler = @Sendable (ToolCall) async throws -> Answer

    let name: String
    let definition: JSON
    let run: Handler

    static let all: [Tool] = {
        guard case .array(let definitions)? = try? JSONParser.parse(axbridgeTools) else { return [] }
        return definitions.compactMap { definition in
            guard let name = definition.record?.fields["name"]?.text, let run = handler(for: name) else { return nil }
            return Tool(name: name, definition: definition, run: run)
        }
    }()

    static func named(_ name: String) throws -> Tool {
        if let tool = all.first(where: { $0.name == name }) { return tool }
        throw BridgeError(.badRequest, "\(excerpt(name)) is no tool; there are: \(all.map(\.name).joined(separator: ", "))")
    }

    func schema() throws -> Record { try (definition.record ?? Record()).required("inputSchema", Record.record) }

    private static func handler(for name: String) -> Handler? {
        switch name {
        case "navigate": return { try await $0.navigate() }
        case "back": return { try await Answer($0.bridge.back()) }
        case "handle_dialog": return { try await $0.handleDialog() }
        case "snapshot": return { try await $0.snapshot() }
        case "find": return { try await $0.find() }
        case "click": return { try await Answer($0.bridge.click($0.text("ref"))) }
        case "fill": return { try await Answer($0.bridge.fill($0.text("ref"), $0.text("text"))) }
        case "select": return { try await Answer($0.bridge.select($0.text("ref"), $0.texts("options"))) }
        case "check": return { try await Answer($0.bridge.check($0.text("ref"), $0.given.fields["checked"] != JSON.bool(false))) }
        case "press": return { try await Answer($0.bridge.press($0.given.string("ref"), $0.text("key"))) }
        case "scroll": return { try await $0.scroll() }
        case "wait_for": return { try await $0.waitFor() }
        case "screenshot": return { try await $0.screenshot() }
        default: return nil
        }
    }
}
