import Foundation

/// Runs one call of a tool. The runtime writes the reply, except for errors and for what the web view does.
struct ToolRunner {
    /// The longest wait that a model may ask for, in seconds.
    private static let longestWait = 30.0
    let actor: Actor
    let maxTokens: Int
    let offered: [UploadFile]
    private var session: Session { actor.session }
    private var browsing: Browsing { Browsing(actor: actor, maxTokens: maxTokens) }

    func run(_ name: String, arguments: String) async throws -> ToolResult {
        do {
            let (tool, given) = try (Tool.named(name), ToolArguments(arguments))
            var params = ["name": name.json, "arguments": .object(given.fields), "maxTokens": maxTokens.json]
            if name == "upload" { params["files"] = try offered.named(given.fields["files"]).toWire() }
            switch tool.kind {
            case .read: return try await read(params)
            case .action:
                return try await result(of: actor.perform(name, through: "tool", params, maxTokens: maxTokens))
            case .host: return try await run(HostToolCall(name, given))
            }
        } catch let error as BridgeError {
            return ToolReply(error).result(within: maxTokens)
        }
    }

    /// A tool that is waiting for something gives no reply yet.
    private func read(_ params: Params) async throws -> ToolResult {
        let allowed = Self.longestWait + session.options.timeout
        let deadline = Deadline(in: allowed)
        while !deadline.hasPassed {
            let elapsedMs = Int((allowed - deadline.secondsLeft) * 1000)
            let timed = try session.withSecrets(params.merged(["elapsedMs": elapsedMs.json]))
            if let reply = try await Finding(session: session).readingTool(timed) {
                return reply.result(within: maxTokens)
            }
            try await pause(0.1)
        }
        throw BridgeError(.timeout, "the page gave no reply in \(allowed) s")
    }

    private func run(_ call: HostToolCall) async throws -> ToolResult {
        switch call {
        case .navigate(let address):
            return try await result(of: browsing.navigate(url(from: address)))
        case .back:
            return try await result(of: browsing.back())
        case .handleDialog(let accept, let text):
            let finished = try await browsing.handleDialog(accept: accept, text: text)
            return try finished.map(result(of:)) ?? ToolResult(text: "answered", isError: false, png: nil)
        case .screenshot:
            return try await ToolResult(text: "screenshot", isError: false, png: markedScreenshot())
        }
    }

    /// From the last reply of an action.
    private func result(of finished: Reply) throws -> ToolResult {
        do {
            let reply: ToolReply = try finished.result.required("reply", Record.decoded)
            return reply.result(within: maxTokens)
        } catch let error as BridgeError {
            throw error.assuming(finished.result.fields["done"] == nil ? .unknown : .yes)
        }
    }

    private func url(from address: String) throws -> URL {
        guard let url = URL(string: address) else { throw refusal(.badRequest, "\(excerpt(address)) is not a URL") }
        if url.scheme?.lowercased() == "file", !session.transport.origins.namesFiles {
            throw refusal(.originDenied, "file:// is not in allowedOrigins")
        }
        return url
    }

    private func markedScreenshot() async throws -> Data {
        let controls = try await Reading(session: session).snapshot(.init(includeBounds: true, viewportOnly: true))
        let showsForeignFrame = controls.nodes().contains { $0.unavailable != nil }
        if showsForeignFrame, !session.transport.origins.allowsAll {
            throw BridgeError(.originDenied, "the screen shows a frame whose origin can't be checked. Call snapshot.")
        }
        let png = try await browsing.screenshot(mask: true, marks: Marks(controls))
        try await session.install()
        guard await session.documentId == controls.documentId else {
            throw BridgeError(.navigated, "the page navigated meanwhile")
        }
        return png
    }
}
