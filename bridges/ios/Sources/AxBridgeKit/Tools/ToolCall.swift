import Foundation

/// One call of a tool. `given` fits the tool's schema.
struct ToolCall: Sendable {
    /// Enough for any honest page. One that ignores maxChars has its text cut.
    private static let snapshotTries = 8
    let bridge: AxBridge
    let given: Record
    let maxTokens: Int

    func text(_ key: String) throws -> String { try given.required(key, Record.string) }

    func texts(_ key: String) throws -> [String] { try given.required(key, Record.list).compactMap(\.text) }

    func navigate() async throws -> Answer {
        let address = try text("url")
        guard let url = URL(string: address) else { throw refusal(.badRequest, "\(excerpt(address)) is not a URL") }
        if url.scheme?.lowercased() == "file", !bridge.link.origins.namesFiles {
            throw refusal(.originDenied, "file:// is not in allowedOrigins")
        }
        return try await Answer(bridge.navigate(url))
    }

    func handleDialog() async throws -> Answer {
        let outcome = try await bridge.handleDialog(accept: given.flag("accept"), text: given.string("text"))
        return outcome.map { Answer($0) } ?? Answer("answered")
    }

    func scroll() async throws -> Answer {
        let (dx, dy) = try (given.number("dx"), given.number("dy"))
        return try await Answer(bridge.scroll(given.string("ref"), dx: dx ?? 0, dy: dy ?? 0))
    }

    func snapshot() async throws -> Answer {
        var options = SnapshotOptions(format: .text, maxChars: clamped(3 * Double(maxTokens)))
        options.mode = try given.string("mode").flatMap(Mode.init) ?? .compact
        options.includeUrls = try given.flag("include_urls")
        options.viewportOnly = try given.flag("viewport_only")
        options.root = try given.string("root")
        options.cursor = try given.string("cursor")
        if let length = try given.number("max_text_length") { options.maxTextLength = clamped(length) }
        var tries = 0
        while true {
            let part = try await bridge.snapshot(options)
            let text = part.text ?? ""
            let more = part.nextCursor == nil ? "" : "More: call snapshot again with the cursor above."
            let answer = Answer("snapshot", page: text, note: more)
            tries += 1
            if answer.tokens <= maxTokens || tries == Self.snapshotTries { return answer }
            options.maxChars = clamped(0.9 * Double(text.utf16.count) * Double(maxTokens) / Double(answer.tokens))
        }
    }

    func find() async throws -> Answer {
        let session = bridge.session
        let reply = try await session.read("find", session.withSecrets(query().mapValues(JSON.string)))
        let nodes = try reply.result.records("nodes").map { try Node.tree($0, documentId: reply.documentId) }
        await session.remember(nodes, in: reply.documentId)
        let count = try reply.result.required("count", Record.int)
        let lines = try reply.result.string("text") ?? ""
        return Answer("found \(count)", page: lines, note: count > nodes.count ? "More: narrow the search." : "")
    }

    func waitFor() async throws -> Answer {
        let gone = try given.flag("gone")
        let node = try await bridge.session.waitFor(query(), gone: gone, timeout: given.number("timeout") ?? 5)
        return Answer(gone ? "gone" : "found", page: node?.line ?? "")
    }

    func screenshot() async throws -> Answer {
        let controls = try await bridge.snapshot(.init(includeBounds: true, viewportOnly: true))
        if !bridge.link.origins.allowsAll, controls.nodes().contains(where: { $0.unavailable == "cross-origin" }) {
            throw BridgeError(.originDenied, "the screen shows a frame whose origin can't be checked. Call snapshot.")
        }
        let png = try await bridge.link.screenshot(marks: Marks(controls))
        try await bridge.session.install()
        guard await bridge.session.documentId == controls.documentId else {
            throw BridgeError(.navigated, "the page navigated meanwhile")
        }
        return Answer("screenshot", png: png)
    }

    private func query() throws -> [String: String] {
        let terms = given.fields.compactMapValues(\.text).filter { !$0.value.allSatisfy(\.isWhitespace) }
        if terms.isEmpty { throw BridgeError(.badRequest, "give a role, a name or a text") }
        return terms
    }
}

private func clamped(_ count: Double) -> Int { Int(min(count, Double(maxInteger))) }
