import Foundation

/// Waits don't take turns with actions, since an action may be what they wait for.
struct Waiting {
    let actor: Actor
    private var session: Session { actor.session }

    func waitFor(_ terms: [String: String], gone: Bool, timeout: TimeInterval) async throws -> Node? {
        guard !terms.isEmpty, !terms.values.contains(where: { $0.allSatisfy(\.isWhitespace) }) else {
            throw BridgeError(.badRequest, "waitFor needs a role, a name or a text, and none may be empty")
        }
        try checkTimeout(timeout, allowsZero: true)
        let params = try session.withSecrets(terms.mapValues(\.json))
        let deadline = Deadline(in: timeout)
        repeat {
            do {
                let found = try await Finding(session: session).find(params)
                if (found.count == 0) == gone { return found.first }
            } catch let error as BridgeError where error.isLost && !deadline.hasPassed {}
            try await pause(0.1)
        } while !deadline.hasPassed
        let state = gone ? "is still there" : "has not appeared"
        throw BridgeError(.timeout, "\(describe(terms)) \(state) after \(timeout) s")
    }

    func waitUntilQuiet(quietMs: Int?, timeout: TimeInterval) async throws {
        try checkTimeout(timeout)
        try checkRange("quietMs", quietMs, from: 0)
        let deadline = Deadline(in: timeout)
        while !deadline.hasPassed {
            let limitMs = max(1, Int((deadline.secondsLeft * 1000).rounded(.up)))
            var params = ["limitMs": limitMs.json]
            params["quietMs"] = quietMs?.json
            let started = try await actor.watch(params)
            let reply = try await actor.settle(started, limitMs: limitMs)
            // A new document has not been watched for long enough yet.
            if try reply.result.bool("quiet") == true, reply.documentId == started.documentId { return }
        }
        throw BridgeError(.timeout, "the page was still changing after \(timeout) s")
    }
}
