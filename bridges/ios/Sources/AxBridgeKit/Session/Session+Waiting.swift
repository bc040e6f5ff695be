import Foundation

extension Session {
    func waitFor(_ terms: [String: String], gone: Bool, timeout: TimeInterval) async throws -> Node? {
        guard !terms.isEmpty, !terms.values.contains(where: { $0.allSatisfy(\.isWhitespace) }) else {
            throw BridgeError(.badRequest, "waitFor needs a role, a name or a text, and none may be empty")
        }
        try checkTimeout(timeout, allowsZero: true)
        let deadline = Deadline(in: timeout)
        repeat {
            do {
                let reply = try await call("find", withSecrets(terms.mapValues(JSON.string)))
                if try (reply.result.required("count", Record.int) == 0) == gone {
                    let first = try reply.result.records("nodes").prefix(1).map { try Node.tree($0, documentId: reply.documentId) }
                    remember(first, in: reply.documentId)
                    return first.first
                }
            } catch let error as BridgeError where error.isLoss && !deadline.hasPassed {}
            try await pause(0.1)
        } while !deadline.hasPassed
        throw BridgeError(.timeout, "\(describe(terms)) \(gone ? "is still there" : "has not appeared") after \(timeout) s")
    }

    func waitUntilQuiet(quietMs: Int?, timeout: TimeInterval) async throws {
        try checkTimeout(timeout)
        try checkRange(["quietMs": quietMs], from: 0)
        let deadline = Deadline(in: timeout)
        await link.forgetLoadFailure()
        while !deadline.hasPassed {
            let limitMs = max(1, Int((deadline.secondsLeft * 1000).rounded(.up)))
            let begun = try await watch(["quietMs": .int(quietMs ?? options.quietMs), "limitMs": .int(limitMs)])
            let reply = try await settle(begun, limitMs: limitMs)
            // A new document has not been watched for long enough yet.
            if try reply.result.flag("quiet"), reply.documentId == begun.documentId { return }
        }
        throw BridgeError(.timeout, "the page was still changing after \(timeout) s")
    }
}
