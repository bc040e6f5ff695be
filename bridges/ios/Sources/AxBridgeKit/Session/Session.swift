import Foundation

/// What outlives a document, and the calls to the runtime. Being an actor of its own, it decodes off the main thread.
actor Session {
    /// A page can forge its count of refs. This leaves the next page room to count on.
    private static let maxFirstRef = 1_000_000_000
    let transport: Transport
    let options: BridgeOptions
    /// The runtime remembers under this id what each ref meant when this bridge was last given it.
    private let caller = UUID().uuidString
    private(set) var documentId: String?
    private var nextRef = 1
    private var observers: Set<String> = []

    init(transport: Transport, options: BridgeOptions) {
        self.transport = transport
        self.options = options
    }

    func snapshot(_ wanted: SnapshotOptions) async throws -> Snapshot {
        try Snapshot(await read("snapshot", withSecrets(wanted.paramsWithTree())))
    }

    /// Notes the refs that a reply or a pushed message has used, so that no later document gives them again.
    func reserveRefs(of reply: Reply) {
        nextRef = max(nextRef, min(reply.nextRef ?? 1, Self.maxFirstRef))
    }

    /// Naming one more secret must not reveal those that the bridge was told to keep.
    nonisolated func withSecrets(_ params: Params) throws -> Params {
        let secrets = try options.redact + Record(fields: params).items("redact", Record.string)
        return secrets.isEmpty ? params : params.merged(["redact": secrets.json])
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
                let signed = params.merged(["caller": caller.json, "firstRef": nextRef.json])
                return try await evaluate(callScript(method, signed), acts: acts)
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
        let named = try withSecrets(params).merged(["globalName": .string(name)])
        do {
            let channel: Params = ["channel": .string("webkit"), "channelName": .string(transport.channel)]
            return (try await read("observe", named.merged(channel)), true)
        } catch let error as BridgeError where error.code == .unsupported {
            // The app has removed the message handler. Polling still finds every change.
            return (try await read("observe", named), false)
        }
    }

    func disconnect(_ name: String) async {
        observers.remove(name)
        // A page that has gone took its observer with it.
        _ = try? await transport.evaluate(disconnectScript(name), timeout: 2)
    }

    func close() async {
        await transport.close(farewells: observers.map(disconnectScript))
    }

    private func evaluate(_ script: String, acts: Bool = false) async throws -> Reply {
        let reply = try Reply(await transport.evaluate(script, acts: acts))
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

private func disconnectScript(_ name: String) -> String {
    callScript("disconnect", ["globalName": .string(name)])
}
