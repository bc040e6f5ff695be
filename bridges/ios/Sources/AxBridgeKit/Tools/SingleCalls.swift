import Foundation

/// Runs one call of a tool. The runtime writes the reply, except for errors and for what the web view does.
struct SingleCalls {
    /// The longest wait that a model may ask for, in seconds.
    private static let longestWait = 30.0
    let actor: Actor
    let offered: [UploadFile]
    private var session: Session { actor.session }

    /// `more` has more parameters for the runtime. The reply may still need a last cut.
    func call(_ name: String, _ arguments: Params, maxTokens: Int, more: Params = [:]) async throws -> ToolReply {
        do {
            let given = try ToolArguments(arguments)
            var params = more.merged(["name": name.json, "arguments": given.json, "maxTokens": maxTokens.json])
            if name == "upload" {
                let files = try offered.named(given.fields["files"]).toWire()
                if more["preview"] == nil { params["files"] = files }
            }
            if ToolTable.readTools.contains(name) { return try await read(params) }
            guard ToolTable.actionTools.contains(name) else {
                return try await run(HostToolCall(name, given), in: Browsing(actor: actor, maxTokens: maxTokens))
            }
            return try await reply(in: actor.perform(name, through: "tool", params, maxTokens: maxTokens))
        } catch let error as BridgeError {
            return ToolReply(error)
        }
    }

    /// A tool that is waiting for something gives no reply yet.
    private func read(_ params: Params) async throws -> ToolReply {
        let allowed = Self.longestWait + session.options.timeout
        let deadline = Deadline(in: allowed)
        while !deadline.hasPassed {
            let elapsedMs = Int((allowed - deadline.secondsLeft) * 1000)
            let timed = try session.withSecrets(params.merged(["elapsedMs": elapsedMs.json]))
            if let reply = try await Finding(session: session).readingTool(timed) { return reply }
            try await pause(0.1)
        }
        throw BridgeError(.timeout, "the page gave no reply in \(allowed) s")
    }

    private func run(_ call: HostToolCall, in browsing: Browsing) async throws -> ToolReply {
        switch call {
        case .navigate(let address):
            return try await reply(in: browsing.navigate(url(from: address)))
        case .back:
            return try await reply(in: browsing.back())
        case .handleDialog(let accept, let text):
            let finished = try await browsing.handleDialog(accept: accept, text: text)
            return try finished.map(reply(in:)) ?? ToolReply(head: "answered")
        }
    }

    /// From the last reply of an action.
    private func reply(in finished: Reply) throws -> ToolReply {
        do {
            return try finished.result.required("reply", Record.decoded)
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

    func screenshot(_ arguments: ToolArguments, maxTokens: Int) async throws -> ToolResult {
        try arguments.allow(only: [])
        let controls = try await Reading(session: session).snapshot(.init(includeBounds: true, viewportOnly: true))
        let showsForeignFrame = controls.nodes().contains { $0.unavailable != nil }
        if showsForeignFrame, !session.transport.origins.allowsAll {
            throw BridgeError(.originDenied, "the screen shows a frame whose origin can't be checked. Call snapshot.")
        }
        let png = try await Browsing(actor: actor).screenshot(mask: true, marks: Marks(controls))
        try await session.install()
        guard await session.documentId == controls.documentId else {
            throw BridgeError(.navigated, "the page navigated meanwhile")
        }
        let note = controls.viewport.map {
            ToolTable.screenPhrase.replacingOccurrences(of: "WIDTH", with: String(format: "%.0f", $0.width))
        }
        return ToolReply(head: "screenshot", note: note ?? "").result(within: maxTokens, png: png)
    }
}
