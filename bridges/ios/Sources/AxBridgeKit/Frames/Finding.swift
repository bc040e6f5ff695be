/// Asks a page and its frames for what matches, and adds their answers up.
struct Finding {
    private static let counted = "found "
    let session: Session

    func find(_ params: Params) async throws -> (count: Int, first: Node?) {
        let found = try await askAll(Document(session: session), "find", params).map(Found.init)
        return (found.reduce(0) { $0 + min($1.count, maxInteger) }, found.flatMap(\.nodes).first)
    }

    /// The reply of a tool that does not act. There is none while the tool waits.
    func readingTool(_ params: Params) async throws -> ToolReply? {
        if params["name"] == .string("snapshot") {
            return try await Reading(session: session, method: "tool").read(params).result.decoded("reply")
        }
        let results = try await askAll(Document(session: session), "tool", params)
        let replies: [ToolReply?] = try results.map { try $0.decoded("reply") }
        if try results[0].bool("isUnanimous") == true {
            return replies.first { $0?.failed != false } ?? replies[0]
        }
        let successes = replies.compactMap { $0 }.filter { !$0.failed }
        let counts = successes.compactMap { Int32($0.head.dropFirst(Self.counted.count)) }
        guard counts.count > 1 else { return successes.first ?? replies[0] }
        return ToolReply(
            head: Self.counted + String(counts.reduce(0) { $0 + Int($1) }), page: joinedLines(successes.map(\.page)),
            note: successes.map(\.note).first { !$0.isEmpty } ?? "")
    }

    private func askAll(_ document: Document, _ method: String, _ params: Params) async throws -> [Record] {
        let result = try await document.read(method, params).result
        if method == "find" {
            try document.checkOwn(Found(result).nodes)
        } else {
            let _: ToolReply? = try result.decoded("reply")
        }
        var results = [result]
        for var frame in try await document.frames(in: result) {
            results += try await frame.attempt { try await askAll($0, method, params) } ?? []
        }
        return results
    }
}
