import Foundation

/// Reads, watches and drives the page in a web view, which it never retains.
///
/// Call it from any task. A call ends once: with its result, a `BridgeError`, or `CancellationError`.
/// Actions take turns: a second one waits until the first has its outcome or its error.
public final class AxBridge: Sendable {
    let transport: Transport
    let session: Session
    let actor: Actor
    /// The files that a model may name in the tool `upload`.
    @MainActor public var offeredFiles: [UploadFile] = []
    /// The profile, the confirmation hook and the dry run of `runTool`.
    @MainActor public var toolOptions = ToolOptions()

    @MainActor
    init(
        host: any Host, allowedOrigins: [String], frameOrigins: [String] = [], early: Bool = false,
        options: BridgeOptions
    ) throws {
        // Bad options are refused before the transport adds its message handler to the web view.
        try checkTimeout(options.timeout)
        let settling = try options.settling()
        let origins = try Origins(allowedOrigins, frames: frameOrigins)
        transport = Transport(host: host, origins: origins, timeout: options.timeout, secrets: Secrets(options))
        session = Session(transport: transport, options: options)
        actor = Actor(session: session, settling: settling)
        if early { host.runAtDocumentStart(Self.earlyScript) }
    }

    deinit {
        Task { [session] in await session.close() }
    }

    // MARK: Reading

    public func snapshot(_ options: SnapshotOptions = .init()) async throws -> Snapshot {
        try await Reading(session: session).snapshot(options)
    }

    /// The visible part of the page, as PNG. Secrets are not masked in it.
    public func screenshot() async throws -> Data {
        try await screenshot(mask: false)
    }

    /// With `mask`, secrets and frames that can't be read are painted over.
    public func screenshot(mask: Bool) async throws -> Data {
        try await Browsing(actor: actor).screenshot(mask: mask)
    }

    /// The main content as Markdown, without menus and banners. With `root`, a ref or a selector, all of that element.
    public func read(root: String? = nil, maxChars: Int? = nil, cursor: String? = nil, includeUrls: Bool = true)
        async throws -> PageContent
    {
        let given = ["root": root?.json, "maxChars": maxChars?.json, "cursor": cursor?.json]
        let params = given.compactMapValues { $0 }.merged(["includeUrls": .bool(includeUrls)])
        return try await PageContent(session.read("read", session.withSecrets(params)).result)
    }

    /// The document's latest errors, a line each. They need the early script, and are the page's untrusted text.
    public func logs() async throws -> [String] {
        let reply = try await session.read("logs", ["redact": session.options.redact.json])
        return try reply.result.items("logs", Record.string, required: true)
    }

    // MARK: Short forms of the actions in Generated/Actions.swift

    @discardableResult
    public func select(_ node: any ActionTarget, _ option: String) async throws -> Outcome {
        try await select(node, [option])
    }

    @discardableResult
    public func drag(_ source: any ActionTarget, to target: any ActionTarget) async throws -> Outcome {
        try await drag(source, to: target, dx: 0, dy: 0)
    }

    @discardableResult
    public func drag(_ source: any ActionTarget, dx: Double, dy: Double) async throws -> Outcome {
        try await drag(source, to: nil, dx: dx, dy: dy)
    }

    // MARK: Browsing

    /// Takes an `http`, `https` or `file` URL, or `about:blank`.
    @discardableResult
    public func navigate(_ url: URL) async throws -> Outcome {
        try await Outcome(finished: Browsing(actor: actor).navigate(url))
    }

    @discardableResult
    public func back() async throws -> Outcome {
        try await Outcome(finished: Browsing(actor: actor).back())
    }

    /// Answers the dialog that `didOpenDialog` reported, and gives the outcome of the action that it interrupted.
    @discardableResult
    public func handleDialog(accept: Bool = true, text: String? = nil) async throws -> Outcome? {
        try await Browsing(actor: actor).handleDialog(accept: accept, text: text).map(Outcome.init(finished:))
    }

    // MARK: Waiting

    /// Waits until something matches, or with `gone` until nothing does. Gives the first match, if it is a node.
    @discardableResult
    public func waitFor(
        role: String? = nil, name: String? = nil, text: String? = nil, gone: Bool = false, timeout: TimeInterval = 5
    ) async throws -> Node? {
        let terms = ["role": role, "name": name, "text": text].compactMapValues { $0 }
        return try await Waiting(actor: actor).waitFor(terms, gone: gone, timeout: timeout)
    }

    public func waitUntilQuiet(quietMs: Int? = nil, timeout: TimeInterval = 5) async throws {
        try await Waiting(actor: actor).waitUntilQuiet(quietMs: quietMs, timeout: timeout)
    }

    /// Ends calls with `gone`, ends observers and dismisses an open dialog. Releasing the bridge does the same.
    public func close() async {
        await session.close()
    }
}
