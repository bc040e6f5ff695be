/// Runs a model's call: a batch step by step, each action past the owner's hook, and a new page's first screen.
struct ToolRunner {
    private static let browsingTools = ["navigate", "back", "handle_dialog"]
    private let single: SingleCalls
    private let options: ToolOptions
    private let budget: Int

    init(single: SingleCalls, options: ToolOptions, maxTokens: Int) {
        (self.single, self.options, budget) = (single, options, min(maxTokens, options.profile.maxTokens))
    }

    func run(_ name: String, arguments: String) async throws -> ToolResult {
        do {
            let known = options.profile.tools
            guard known.contains(name) else {
                throw BridgeError(
                    .badRequest, "\(excerpt(name)) is no tool; there are: \(known.joined(separator: ", "))")
            }
            let given = try ToolArguments(arguments)
            if name == "screenshot" { return try await single.screenshot(given, maxTokens: budget) }
            return try await reply(name, given.fields).result(within: budget)
        } catch let error as BridgeError {
            return ToolReply(error).result(within: budget)
        }
    }

    private func reply(_ name: String, _ arguments: Params) async throws -> ToolReply {
        let batch = name == "batch" ? try Batch(arguments) : nil
        let replies = if let batch { try await batch.run(step) } else { [try await step(name, arguments)] }
        let reply = batch?.joined(replies, budget: budget) ?? replies[0]
        return replies.last?.head == "navigated" && options.firstScreen ? try await withFirstScreen(reply) : reply
    }

    private func step(_ name: String, _ arguments: Params) async throws -> ToolReply {
        let acts = ToolTable.actionTools.contains(name)
        if options.dryRun, acts || name == "wait_for" {
            // What a model waits for would have come from an action.
            let reply = acts ? try await preview(name, arguments) : ToolReply(head: "dry_run")
            return reply.failed ? reply : ToolReply(head: reply.head, page: reply.page, note: ToolTable.dryRunPhrase)
        }
        guard let confirm = options.confirm, acts || Self.browsingTools.contains(name) else {
            return try await single.call(name, arguments, maxTokens: budget)
        }
        let seen = try await acts ? preview(name, arguments) : browserPreview(name, arguments)
        if seen.failed { return seen }
        let proposal = Proposal(
            tool: name, arguments: JSON.object(arguments).source, summary: seen.lines.first, url: seen.lines.rest,
            guess: seen.head.split(separator: " ").dropFirst().first.map(String.init))
        guard options.rule(proposal) else { return try await single.call(name, arguments, maxTokens: budget) }
        guard await confirm(proposal) else {
            return ToolReply(
                head: "error declined dispatched=no", page: proposal.summary, note: ToolTable.declinedPhrase,
                failed: true)
        }
        try Task.checkCancellation()
        return try await single.call(name, arguments, maxTokens: budget, more: ["previewed": .bool(true)])
    }

    /// The page is not sent a text until the action is allowed.
    private func preview(_ name: String, _ arguments: Params) async throws -> ToolReply {
        let blank: Params = name == "fill" ? ["text": .string(""), "secret": .null] : [:]
        return try await single.call(name, arguments.merged(blank), maxTokens: budget, more: ["preview": .bool(true)])
    }

    private func browserPreview(_ name: String, _ arguments: Params) async throws -> ToolReply {
        guard name == "handle_dialog", arguments["accept"] == .bool(true) else {
            return ToolReply(head: "dry_run", page: "\(name)\n\(arguments["url"]?.text ?? "")")
        }
        // A dialog's words come as the error of any read.
        let words = try await single.call("logs", [:], maxTokens: budget).page.captures(of: "\".*\"").prefix(1)
        return ToolReply(head: "dry_run confirm", page: ([ToolTable.acceptPhrase] + words).joined(separator: " "))
    }

    private func withFirstScreen(_ reply: ToolReply) async throws -> ToolReply {
        let room = min(budget - reply.cost, ToolTable.firstScreenTokens)
        guard room >= ToolTable.leastScreenTokens else { return reply }
        let screen = try await single.call("snapshot", [:], maxTokens: room)
        if screen.failed { return reply }
        return ToolReply(head: reply.head, page: joinedLines([reply.page, screen.page]), note: screen.note)
    }
}
