import Foundation

/// What outlives a document, and the calls to the runtime. Being an actor of its own, it decodes off the main thread.
actor Session {
    /// A page can forge its count of refs. This leaves the next page room to count on.
    private static let maxFirstRef = 1_000_000_000
    private static let keptFrames = 200
    let transport: Transport
    let options: BridgeOptions
    /// For the document in a frame of another origin.
    let relay: Relay?
    /// The runtime remembers under this id what each ref meant when this bridge was last given it.
    private let caller = UUID().uuidString
    private(set) var documentId: String?
    private var nextRef: Int
    private var observers: Set<String> = []
    private var placement: String?
    /// By their ref prefix. The latest used is last.
    private var frames: [(prefix: String, session: Session)] = []

    init(transport: Transport, options: BridgeOptions, relay: Relay? = nil, firstRef: Int = 1) {
        self.transport = transport
        self.options = options
        self.relay = relay
        nextRef = firstRef
    }

    nonisolated var joinsFrames: Bool { !transport.origins.frames.isEmpty }

    /// The session of the document that a frame now has. Each frame counts its refs apart, or its parent could count its
    /// controls. What is meant for one document can't reach the next.
    func inside(_ relay: Relay, at slot: Slot) async -> Session {
        func known() -> Session? { frames.first { $0.prefix == slot.refPrefix }?.session }
        let firstRef = await known()?.nextRef ?? 1
        let same = known().flatMap { $0.relay === relay ? $0 : nil }
        let inner = same ?? Session(transport: transport, options: options, relay: relay, firstRef: firstRef)
        frames = frames.filter { $0.prefix != slot.refPrefix }.suffix(Self.keptFrames) + [(slot.refPrefix, inner)]
        await inner.place(at: slot)
        return inner
    }

    func place(at slot: Slot) {
        placement = slot.placement
    }

    /// Notes the refs that a reply or a pushed message has used, so that no later document gives them again.
    func reserveRefs(of reply: Reply) {
        nextRef = max(nextRef, min(reply.nextRef ?? 1, Self.maxFirstRef))
    }

    nonisolated func withSecrets(_ params: Params) throws -> Params {
        try transport.secrets.added(to: params)
    }

    /// Calls a method that is safe to repeat if the page navigates under it.
    func read(_ method: String, _ params: Params) async throws -> Reply {
        try await repeating(method, params, times: 3) { $0.code == .navigated }
    }

    /// Also waits out a page that gives no reply while it loads.
    func readPatiently(_ method: String, _ params: Params) async throws -> Reply {
        try await repeating(method, params, times: 20, after: \.isLost)
    }

    private func repeating(_ method: String, _ params: Params, times: Int, after: (BridgeError) -> Bool) async throws
        -> Reply
    {
        for _ in 0..<times {
            do {
                return try await call(method, params)
            } catch let error as BridgeError where after(error) {
                try await pause(0.1)
            }
        }
        return try await call(method, params)
    }

    /// Runs a method at most once, installing the runtime first where the document lacks it.
    func call(_ method: String, _ params: Params, acts: Bool = false) async throws -> Reply {
        for _ in 0..<4 {
            do {
                let signed = joints.merged(params).merged(["caller": caller.json, "firstRef": nextRef.json])
                // The page may have changed since the host checked the origins of a secret.
                let (script, bound) = (
                    callScript(method, signed), try Record(fields: params).items("origins", Record.string)
                )
                return try await evaluate(bound.isEmpty ? script : "(\(Origins(bound).guarding(script)))", acts: acts)
            } catch let error as BridgeError where error.code == .notInstalled {}
            do {
                try await install()
            } catch let error as BridgeError {
                if error.code != .navigated { throw acts ? error.assuming(.no) : error }
            }
        }
        throw BridgeError(.notInstalled, "the page keeps reloading, or removes the runtime")
    }

    func install() async throws {
        _ = try await evaluate(runtimeScript)
    }

    func observe(_ params: Params, as name: String) async throws -> (Reply, isPushed: Bool) {
        observers.insert(name)
        let named = try withSecrets(params).merged(["globalName": .string(name), "includePageText": .bool(true)])
        do {
            let handler = relay == nil ? transport.channel : transport.relays.channel
            let channel: Params = ["channel": .string("webkit"), "channelName": .string(handler)]
            return (try await read("observe", named.merged(channel)), true)
        } catch let error as BridgeError where error.code == .unsupported {
            // The app has removed the message handler. Polling still finds every change.
            return (try await read("observe", named), false)
        }
    }

    func disconnect(_ name: String) async {
        observers.remove(name)
        // A page that has gone took its observer with it.
        _ = try? await transport.evaluate(disconnectScript(name), in: relay, timeout: 2)
    }

    func close() async {
        await disconnectInFrames()
        await transport.close(farewells: observers.map(disconnectScript))
    }

    private func disconnectInFrames() async {
        for (_, frame) in frames {
            await frame.disconnectInFrames()
            for name in await frame.observers { await frame.disconnect(name) }
        }
    }

    /// What goes with every call of a host that joins frames.
    private var joints: Params {
        var params: Params = joinsFrames ? ["joins": .bool(true)] : [:]
        params["placement"] = placement?.json
        return params
    }

    private func disconnectScript(_ name: String) -> String {
        callScript("disconnect", joints.merged(["globalName": .string(name)]))
    }

    private func evaluate(_ script: String, acts: Bool = false) async throws -> Reply {
        let reply = try transport.secrets.decoded(await transport.evaluate(script, in: relay, acts: acts))
        reserveRefs(of: reply)
        documentId = reply.documentId ?? documentId
        return reply
    }
}

/// The runtime's `call` never throws, so a throw means that it is not there.
private func callScript(_ method: String, _ params: Params) -> String {
    let call = "window.__AXBRIDGE__.call(\(JSON.string(method).source),\(JSON.object(params).source))"
    let missing = #"{"v":1,"ok":false,"error":{"code":"not_installed","message":"run the runtime script first"}}"#
    return "(function(){try{return \(call)}catch(e){return'\(missing)'}})()"
}
