/// An action that awaits its outcome. It has no id if its first reply never came.
struct Begun {
    let id: JSON?
    let documentId: String?
}

extension Begun {
    init(_ reply: Reply) throws {
        self.init(id: try reply.result.required("id", Record.id), documentId: reply.documentId)
    }
}

/// The two steps of an action: dispatch it once, then ask for its outcome until the page has settled.
extension Session {
    private static let navigationGrace = 5.0

    var settling: Params { ["quietMs": .int(options.quietMs), "limitMs": .int(options.limitMs)] }

    /// Any action of the wire, by name.
    func act(_ method: String, on target: (any ActionTarget)? = nil, _ params: Params = [:]) async throws -> Outcome {
        let aimed = try withSecrets(settling.merged(params).merged(target.map(refs.aim)?.params ?? [:]))
        let before = documentId
        await link.forgetLoadFailure()
        let begun: Begun
        do {
            begun = try Begun(await call(method, aimed, acts: true))
        } catch let error as BridgeError {
            let refused = [.badRequest, .staleRef, .notInstalled, .originDenied].contains(error.code)
            return try await recover(from: error.assuming(refused ? .no : .unknown), in: before)
        }
        interrupted = nil
        return try await finish(begun)
    }

    func drag(_ source: any ActionTarget, to target: any ActionTarget) async throws -> Outcome {
        let (start, end) = try (refs.aim(at: source), refs.aim(at: target))
        if let one = start.documentId, let other = end.documentId, one != other {
            throw refusal(.staleRef, "the two nodes come from different pages. Take a new snapshot.")
        }
        var params: Params = ["target": .string(end.ref)]
        params["expectTarget"] = end.expect
        params["documentId"] = end.documentId.map(JSON.string)
        return try await act("drag", on: source, params)
    }

    /// The outcome of an action that was dispatched.
    func finish(_ begun: Begun) async throws -> Outcome {
        do {
            var reply = try await settle(begun, limitMs: options.limitMs)
            if reply.documentId != begun.documentId {
                let kept = reply.result.fields.filter { ["done", "url", "quiet"].contains($0.key) }
                reply.result = Record(fields: kept.merged(["effect": .string("navigated")]))
            }
            let outcome = try Outcome(reply)
            remember(outcome.changes.shownNodes + [outcome.node].compactMap { $0 }, in: reply.documentId)
            return outcome
        } catch let error as BridgeError {
            throw noting(error.assuming(.yes), interrupts: begun)
        }
    }

    /// The outcome of an action that is known to have navigated.
    func arrive() async throws -> Outcome {
        do {
            return try await finish(Begun(id: watch(settling).id, documentId: nil))
        } catch let error as BridgeError {
            throw error.assuming(.yes)
        }
    }

    func watch(_ settling: Params) async throws -> Begun {
        try Begun(await patiently("watch", withSecrets(settling)))
    }

    func settle(_ begun: Begun, limitMs: Int) async throws -> Reply {
        let allowed = Double(limitMs) / 1000 + Self.navigationGrace + options.timeout
        let deadline = Deadline(in: allowed)
        while !deadline.hasPassed {
            try await pause(0.03)
            let reply = try await patiently("settle", begun.id.map { ["id": $0] } ?? [:])
            try await link.checkLoad()
            if try reply.result.flag("done") { return reply }
        }
        throw BridgeError(.timeout, "the page did not settle in \(allowed) s. Take a snapshot to see where it stands.")
    }

    /// Keeps an action that a dialog interrupts, so that `handleDialog` can give its outcome.
    func noting(_ error: BridgeError, interrupts begun: Begun?) -> BridgeError {
        if error.code == .dialogOpen && error.dispatched != .no { interrupted = begun }
        return error
    }

    private func patiently(_ method: String, _ params: Params) async throws -> Reply {
        try await repeating(method, params, times: 20, after: \.isLoss)
    }

    /// An action whose reply was lost with its document has navigated. Any other failure stands.
    private func recover(from error: BridgeError, in before: String?) async throws -> Outcome {
        if error.dispatched == .unknown && error.isLoss {
            if error.code == .navigated { return try await arrive() }
            if try await hasLeft(before) { return try await arrive() }
        }
        throw noting(error, interrupts: Begun(id: nil, documentId: documentId))
    }

    private func hasLeft(_ before: String?) async throws -> Bool {
        for _ in 0..<3 where before != nil {
            try await pause(0.1)
            do {
                try await install()
            } catch let error as BridgeError {
                if !error.isLoss { break }
            }
            if documentId != before { return true }
        }
        return false
    }
}
