/// The tool `batch`: steps that run in turn, each only after the one before it was seen to work.
struct Batch {
    private let steps: [(name: String, arguments: Params)]

    init(_ arguments: Params) throws {
        let mistake = BridgeError(.badRequest, ToolTable.badBatchPhrase)
        guard case .array(let given) = arguments["steps"], arguments.count == 1,
            (1...ToolTable.maxSteps).contains(given.count)
        else { throw mistake }
        steps = try given.map { step in
            guard var fields = step.record?.fields, let name = fields.removeValue(forKey: "tool")?.text,
                ToolTable.stepTools.contains(name)
            else { throw mistake }
            return (name, fields)
        }
    }

    func run(_ call: (String, Params) async throws -> ToolReply) async throws -> [ToolReply] {
        var replies: [ToolReply] = []
        for (name, arguments) in steps {
            let reply = try await call(name, arguments)
            replies.append(reply)
            if reply.failed || !reply.surprise.isEmpty || reply.head == "navigated" { break }
        }
        return replies
    }

    /// If they don't all fit, each step but the last keeps only its first line, which is its target's.
    func joined(_ replies: [ToolReply], budget: Int) -> ToolReply {
        let last = replies[replies.count - 1]
        let head = "\(last.failed ? "\(last.head) at step" : "batch") \(replies.count) of \(steps.count)"
        let notes = [replies.count < steps.count ? ToolTable.stoppedPhrase : "", last.note].filter { !$0.isEmpty }
        func whole(isShort: Bool) -> ToolReply {
            let lines = replies.enumerated().flatMap { index, reply -> [String] in
                let but = reply.surprise.isEmpty ? "" : ", but \(reply.surprise)"
                let (first, rest) = reply.lines
                let isCut = isShort && index < replies.count - 1 && !rest.isEmpty
                let title = "-- \(index + 1). \(steps[index].name): \(reply.head)\(but) --"
                return [title, first, isCut ? ToolTable.shortenedPhrase : rest]
            }
            return ToolReply(
                head: head, page: joinedLines(lines), note: notes.joined(separator: " "), failed: last.failed)
        }
        return whole(isShort: whole(isShort: false).cost > budget)
    }
}
