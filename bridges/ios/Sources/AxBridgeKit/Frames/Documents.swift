/// The top document, or a frame's. It is valid for one operation.
struct Document: Sendable {
    private static let maxFrames = 16
    private static let maxNesting = 4

    let session: Session
    /// Where a frame is in its parent. The top document has none.
    var slot: Slot?
    /// From the top down.
    var ancestors: [Document] = []
    /// Why it could not be read, as a node's `unavailable` says it.
    var trouble: String?

    var parent: Document? { ancestors.last }
    var prefix: String { slot?.refPrefix ?? "e" }
    var origin: String { session.relay?.origin ?? "" }

    /// After the prefix, a 0 leads on into a further frame.
    func owns(_ ref: String) -> Bool { ref.hasPrefix(prefix) && !ref.hasPrefix(prefix + "0") }

    /// With this operation's placement, whatever another has told the session meanwhile.
    func read(_ method: String, _ params: Params) async throws -> Reply {
        if let slot { return try await session.read(method, params.merged(["placement": slot.placement.json])) }
        return try await method == "tool" ? session.readPatiently(method, params) : session.read(method, params)
    }

    /// A frame's trouble costs only its own subtree. A dialog holds up the whole page.
    mutating func attempt<Value: Sendable>(_ work: @Sendable (Document) async throws -> Value) async throws -> Value? {
        do {
            return try await work(self)
        } catch let error as BridgeError where slot != nil && error.code != .dialogOpen {
            trouble = [.timeout: "timeout", .limit: "no-room"][error.code] ?? "no-reply"
            return nil
        }
    }

    /// The frames on a named origin, of those that a result lists.
    func frames(in result: Record) async throws -> [Document] {
        guard session.joinsFrames, ancestors.count < Self.maxNesting else { return [] }
        let slots = try result.slots().filter { $0.refPrefix.hasPrefix(prefix + "0") && owns($0.ref) }
        let relays = slots.isEmpty ? [:] : try await session.transport.relays.byPlace()
        var found: [Document] = []
        for slot in slots where found.count < Self.maxFrames {
            guard let relay = relays[slot.place] else { continue }
            let inner = await session.inside(relay, at: slot)
            found.append(Document(session: inner, slot: slot, ancestors: ancestors + [self]))
        }
        return found
    }

    /// The frames right inside this document, without reading its tree. `aim` is for the method `frames`.
    func listFrames(_ aim: Params = [:]) async throws -> [Document] {
        if await session.transport.relays.isEmpty { return [] }
        return try await frames(in: read("frames", aim).result)
    }

    /// This document and the frames in it that answer, each before its own frames.
    func documents(_ aim: Params = [:]) async throws -> [Document] {
        var found = [self]
        for var frame in try await listFrames(aim) {
            found += try await frame.attempt { try await $0.documents(aim) } ?? []
        }
        return found
    }
}

extension [Document] {
    func owner(of ref: String) throws -> Document {
        if let owner = first(where: { $0.owns(ref) }) { return owner }
        throw BridgeError(.staleRef, "the frame of \(excerpt(ref)) has gone or does not answer. Take a new snapshot.")
    }
}

extension Record {
    func slots() throws -> [Slot] { try items("frames", Record.decoded) }
}

extension Params {
    /// A tool's arguments, or the parameters of any other method.
    var given: Params { self["arguments"]?.record?.fields ?? self }

    /// The ref or the cursor that sends a call into a frame, if it has one.
    var addressee: String? {
        ["cursor", "ref", "within", "root"].compactMap { given[$0] }
            .compactMap { ($0.record?.fields["ref"] ?? $0).text }.first { $0.hasPrefix("e0") }
    }
}
