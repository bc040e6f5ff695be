/// The documents that take part in one action. No document but the target's is sent the action's parameters.
actor Party {
    private let top: Document
    private let settling: Params
    private var doer: Document
    private var doersActor: Actor
    private var company: [(document: Document, watching: StartedAction)] = []
    /// The documents that were there before the action. A frame that navigates gets a new session.
    private var known: [Session] = []
    private var ownOutcome: Reply?

    init(session: Session, settling: Params) {
        top = Document(session: session)
        self.settling = settling
        doer = top
        doersActor = Actor(session: session, settling: settling)
    }

    func act(_ method: String, _ params: Params, maxTokens: Int?) async throws -> Reply {
        do {
            try await gather(method, params)
        } catch let error as BridgeError {
            let isFrameGone = await isFrameGone(error)
            throw isFrameGone ? Self.frameGone : BridgeError(error.code, error.message, dispatched: .no)
        }
        do {
            let first = try await doersActor.dispatch(method, params, maxTokens: maxTokens, hold: !company.isEmpty)
            // The runtime refused a tool's arguments.
            if first.result.fields["done"] == nil { return first }
            if first.result.fields["done"] == .bool(true) { ownOutcome = first }
        } catch let error as BridgeError {
            // The page may remove the frame, as it does once a payment is made.
            guard await isFrameGone(error) else { throw error }
            if error.dispatched == .no { throw Self.frameGone }
        }
        return try await conclude(maxTokens: maxTokens)
    }

    /// It can be repeated after a dialog in any of the documents.
    func conclude(maxTokens: Int?) async throws -> Reply {
        do {
            let whole = try await merged(outcomes(maxTokens: maxTokens))
            await top.session.transport.endAction()
            return whole
        } catch let error as BridgeError {
            throw error.assuming(.yes)
        }
    }

    private static let frameGone = refusal(.staleRef, "the frame has gone. Take a new snapshot.")

    private func isFrameGone(_ error: BridgeError) async -> Bool {
        guard error.code == .gone else { return false }
        return await (try? top.session.transport.checkReady()) != nil
    }

    private func gather(_ method: String, _ params: Params) async throws {
        let (given, ref) = (params.given, params.addressee)
        if let ref, params["preview"] == nil {
            try await approach(given["ref"] ?? given["within"] ?? ref.json, in: top.documents().owner(of: ref))
        }
        var aim = given.filter { ref == nil && ["x", "y"].contains($0.key) }
        if (params["name"]?.text ?? method) == "press", given["ref"] == nil { aim["focus"] = .bool(true) }
        let everyone = try await top.documents(aim)
        doer = try ref.map(everyone.owner) ?? top
        for document in everyone where document.parent?.session === doer.session && document.slot?.isTarget == true {
            doer = document
        }
        doersActor = actor(in: doer)
        known = everyone.map(\.session)
        if let relay = doer.session.relay { try await top.session.transport.relays.giveGesture(to: relay) }
        for var document in everyone where document.session !== doer.session {
            let watching = try await document.attempt { try await self.actor(in: $0).watch(method: "accompany") }
            if let watching { company.append((document, watching)) }
        }
    }

    /// From the inside out, each document scrolls to the point, and checks that a finger there would reach its frame.
    private func approach(_ target: JSON, in owner: Document) async throws {
        var params = ["ref": target]
        for document in (owner.ancestors + [owner]).reversed() {
            let actor = actor(in: document)
            let started = try await actor.watch(params, method: "approach")
            let reached = try await actor.settle(started, limitMs: top.session.options.limitMs)
            params["ref"] = document.slot?.ref.json
            params["through"] = reached.result.fields["point"]
        }
    }

    /// Messages go back and forth, so each document is let go only after each other one has been at rest.
    private func outcomes(maxTokens: Int?) async throws -> [DocumentOutcome] {
        for (document, watching) in company {
            _ = try await outcome(of: document) { try await $0.finish(watching, maxTokens: maxTokens, hold: true) }
        }
        if ownOutcome == nil { ownOutcome = try await doersOutcome(maxTokens: maxTokens) }
        var outcomes = try ownOutcome.map { [try DocumentOutcome(doer, $0, isDoers: true)] } ?? []
        for (document, watching) in company {
            outcomes += try await outcome(of: document) { try await $0.finish(watching, maxTokens: maxTokens) }
        }
        for document in try await top.documents() where !known.contains(where: { $0 === document.session }) {
            outcomes += try await outcome(of: document) { actor in
                try await actor.finish(actor.watch(["isNew": .bool(true)], method: "accompany"), maxTokens: maxTokens)
            }
        }
        return outcomes
    }

    private func doersOutcome(maxTokens: Int?) async throws -> Reply? {
        do {
            if let reply = try await doersActor.resume(maxTokens: maxTokens) { return reply }
            let latest = await StartedAction(id: nil, documentId: doer.session.documentId)
            return try await doersActor.finish(latest, maxTokens: maxTokens)
        } catch let error as BridgeError {
            if await isFrameGone(error) { return nil }
            throw error
        }
    }

    /// None for a frame in trouble, or one that is only ready.
    private func outcome(of document: Document, _ work: @Sendable (Actor) async throws -> Reply) async throws
        -> [DocumentOutcome]
    {
        var document = document
        let outcomes: [DocumentOutcome]? = try await document.attempt {
            let reply = try await work(self.actor(in: $0))
            return reply.result.fields["done"] == .bool(true) ? [try DocumentOutcome($0, reply)] : []
        }
        return outcomes ?? []
    }

    private nonisolated func actor(in document: Document) -> Actor {
        Actor(session: document.session, settling: settling)
    }
}
