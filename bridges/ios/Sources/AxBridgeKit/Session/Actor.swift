/// An action that awaits its outcome. It has no id if its first reply never came.
struct StartedAction {
    let id: JSON?
    let documentId: String?
}

extension StartedAction {
    init(_ reply: Reply) throws {
        self.init(id: try reply.result.required("id", Record.id), documentId: reply.documentId)
    }
}

/// The two steps of an action: dispatch it at most once, then ask for its outcome until the page has settled.
/// With `maxTokens`, the last reply also holds the outcome as a tool's reply.
actor Actor {
    private static let refusedBeforeDispatch: Set<BridgeError.Code> = [
        .badRequest, .staleRef, .notInstalled, .originDenied,
    ]
    /// How long past its limit the runtime waits for a navigation that has begun, in seconds.
    private static let navigationGrace = 5.0

    let session: Session
    private let turns = Turns()
    private let settling: Params
    /// The action that a dialog holds up, or that waits for the other documents.
    private var interrupted: StartedAction?
    /// In place of that, if frames are joined.
    private var interruptedParty: Party?

    init(session: Session, settling: Params) {
        self.session = session
        self.settling = settling
    }

    /// Any action of the protocol, by name.
    func act(_ action: String, _ params: Params) async throws -> Outcome {
        if params["native"] == .bool(true) {
            throw refusal(.unsupported, "an app can't send real touches to its web view")
        }
        for case (let name, .double(let number)) in params where !number.isFinite {
            throw refusal(.badRequest, "\(name) must be a finite number, not \(number)")
        }
        return try await Outcome(finished: perform(action, through: action, params, maxTokens: nil))
    }

    /// Waits for its turn, and takes an action from start to end. `method` is the action itself, or `tool`.
    func perform(_ action: String, through method: String, _ params: Params, maxTokens: Int?) async throws -> Reply {
        do {
            return try await inTurn {
                await session.transport.beginAction(entersSecret: secretActions.contains(action))
                guard session.joinsFrames else { return try await dispatch(method, params, maxTokens: maxTokens) }
                let party = Party(session: session, settling: settling)
                return try await resumable(party) { try await party.act(method, params, maxTokens: maxTokens) }
            }
        } catch var error as BridgeError where secretActions.contains(action) {
            // The page may have put the secret into the address that it went to.
            if error.code == .loadFailed { error.message = "the page did not load" }
            throw error
        }
    }

    /// Runs an action once each earlier one has its outcome or its error.
    func inTurn<Value: Sendable>(_ work: @Sendable () async throws -> Value) async throws -> Value {
        try await turns.take { @MainActor [transport = session.transport] in
            transport.isActing = true
            defer { transport.isActing = false }
            return try await work()
        }
    }

    /// The outcome of an action that was dispatched. With `hold` it may only be word that `resume` can give that now.
    func finish(_ started: StartedAction, maxTokens: Int?, hold: Bool = false) async throws -> Reply {
        do {
            let reply = try await settle(started, limitMs: session.options.limitMs, maxTokens: maxTokens, hold: hold) {
                try await session.transport.checkLoad()
            }
            if hold { interrupted = started }
            // With frames, the action ends when the last document has its outcome.
            if !session.joinsFrames { await session.transport.endAction() }
            return reply
        } catch let error as BridgeError {
            throw noting(error.assuming(.yes), interrupts: started)
        }
    }

    /// The outcome of an action that is known to have navigated.
    func arrive(maxTokens: Int?) async throws -> Reply {
        do {
            return try await finish(watch(["arrived": .bool(true)]), maxTokens: maxTokens)
        } catch let error as BridgeError {
            throw error.assuming(.yes)
        }
    }

    /// The outcome of the action that a dialog held up, if there was one.
    func resume(maxTokens: Int?) async throws -> Reply? {
        if let party = interruptedParty {
            return try await resumable(party) { try await party.conclude(maxTokens: maxTokens) }
        }
        guard let started = interrupted else { return nil }
        interrupted = nil
        return try await finish(started, maxTokens: maxTokens)
    }

    /// Starts an action that sends no events, and so is safe to repeat.
    func watch(_ params: Params = [:], method: String = "watch") async throws -> StartedAction {
        await installHooks()
        return try await StartedAction(session.readPatiently(method, session.withSecrets(settling.merged(params))))
    }

    /// `check` runs after each reply, and ends the wait if it throws.
    func settle(
        _ started: StartedAction, limitMs: Int, maxTokens: Int? = nil, hold: Bool = false,
        check: @Sendable () async throws -> Void = {}
    ) async throws -> Reply {
        var params = Params()
        params["id"] = started.id
        params["startedIn"] = started.documentId?.json
        params["maxTokens"] = maxTokens?.json
        params["hold"] = hold ? .bool(true) : nil
        let allowed = Double(limitMs) / 1000 + Self.navigationGrace + session.options.timeout
        let deadline = Deadline(in: allowed)
        var firstPolls = firstPollsMs.map { $0 / 1000 }[...]
        while !deadline.hasPassed {
            try await pause(firstPolls.popFirst() ?? 0.03)
            let sighted = session.relay == nil ? await session.transport.sighted() : [:]
            let reply = try await session.readPatiently("settle", params.merged(sighted))
            try await check()
            if hold, try reply.result.bool("ready") == true { return reply }
            guard try reply.result.bool("done") == true else { continue }
            await session.transport.sightings.expectEchoes(of: reply.result.fields)
            return reply
        }
        throw BridgeError(.timeout, "the page did not settle in \(allowed) s. Take a snapshot to see where it stands.")
    }

    /// Keeps an action that a dialog interrupts, so that `handleDialog` can give its outcome.
    func noting(_ error: BridgeError, interrupts started: StartedAction?) -> BridgeError {
        if error.code == .dialogOpen && error.dispatched != .no { (interrupted, interruptedParty) = (started, nil) }
        return error
    }

    /// Sends an action to this session's document at most once, and gives what `finish` does.
    func dispatch(_ method: String, _ params: Params, maxTokens: Int?, hold: Bool = false) async throws -> Reply {
        let before = await session.documentId
        let entry = try await Entry(of: method, params, in: session)
        await installHooks()
        let started: StartedAction
        do {
            let reply = try await session.call(method, session.withSecrets(settling.merged(entry.params)), acts: true)
            // A tool that refuses its arguments, or gives a preview, replies at once.
            if method == "tool", reply.result.fields["reply"] != nil { return reply }
            if try reply.result.bool("secret") != false { entry.remember(in: reply.documentId) }
            started = try StartedAction(reply)
        } catch let error as BridgeError {
            let failure = error.assuming(Self.refusedBeforeDispatch.contains(error.code) ? .no : .unknown)
            if failure.dispatched != .no { entry.remember(in: nil) }
            if try await wentWithItsDocument(failure, from: before) { return try await arrive(maxTokens: maxTokens) }
            throw await noting(failure, interrupts: StartedAction(id: nil, documentId: session.documentId))
        }
        interrupted = nil
        do {
            return try await finish(started, maxTokens: maxTokens, hold: hold)
        } catch let error as BridgeError where error.code == .dialogOpen {
            // A dialog may stand between two of the action's events.
            throw BridgeError(error.code, error.message, dispatched: .unknown)
        }
    }

    /// Keeps a party whose action a dialog interrupts.
    private func resumable(_ party: Party, _ work: @Sendable () async throws -> Reply) async throws -> Reply {
        do {
            let reply = try await work()
            (interrupted, interruptedParty) = (nil, nil)
            return reply
        } catch let error as BridgeError where error.dispatched != .no {
            (interrupted, interruptedParty) = (nil, error.code == .dialogOpen ? party : nil)
            throw error
        }
    }

    /// A frame has had them from its start.
    private func installHooks() async {
        if session.relay == nil { await session.transport.installHooks() }
    }

    /// Whether an action's reply was lost because the action navigated.
    private func wentWithItsDocument(_ failure: BridgeError, from before: String?) async throws -> Bool {
        guard failure.dispatched == .unknown, failure.isLost else { return false }
        if failure.code == .navigated { return true }
        for _ in 0..<3 where before != nil {
            try await pause(0.1)
            do {
                try await session.install()
            } catch let error as BridgeError {
                if !error.isLost { break }
            }
            if await session.documentId != before { return true }
        }
        return false
    }
}
