import Foundation

/// Reads, watches and drives the page in a web view, which it never retains.
///
/// Call it from any task. A call ends once: with its result, a `BridgeError`, or `CancellationError`.
public final class AxBridge: Sendable {
    let link: Link
    let session: Session

    @MainActor
    init(host: any PageHost, allowedOrigins: [String], options: BridgeOptions) throws {
        try options.validate()
        link = Link(host: host, origins: try Origins(allowedOrigins), timeout: options.timeout)
        session = Session(link: link, options: options)
    }

    deinit {
        Task { [session] in await session.close() }
    }

    // MARK: Reading

    public func snapshot(_ options: SnapshotOptions = .init()) async throws -> Snapshot {
        try await session.snapshot(options)
    }

    /// Reports changes once the page has rested for `debounceMs`, or after `maxWaitMs` if it never does.
    public func observe(
        _ options: SnapshotOptions = .init(), debounceMs: Int = 50, maxWaitMs: Int = 500
    ) async throws -> Observer {
        try checkRange(["debounceMs": debounceMs, "maxWaitMs": maxWaitMs], from: 0)
        let params = try options.params().merged(["debounceMs": .int(debounceMs), "maxWaitMs": .int(maxWaitMs)])
        let observation = await Observation(session: session, params: params, inbox: link.makeInbox())
        return Observer(observation, snapshot: try await observation.install())
    }

    /// The visible part of the page, as PNG. Secrets are not masked in it.
    public func screenshot() async throws -> Data {
        try await link.screenshot()
    }

    // MARK: Acting

    /// An app can't make real touches, so `native` gives `unsupported`.
    @discardableResult
    public func click(_ node: any ActionTarget, native: Bool = false) async throws -> Outcome {
        try refuse(native: native)
        return try await session.act("click", on: node)
    }

    /// `x` and `y` are CSS pixels in the top viewport.
    @discardableResult
    public func clickAt(x: Double, y: Double, native: Bool = false) async throws -> Outcome {
        try refuse(native: native)
        return try await session.act("clickAt", pixels(["x": x, "y": y]))
    }

    @discardableResult
    public func fill(_ node: any ActionTarget, _ text: String) async throws -> Outcome {
        do {
            return try await session.act("fill", on: node, ["text": .string(text)])
        } catch var error as BridgeError where error.code == .dialogOpen {
            // The page may have put the text, which may be a password, into its dialog.
            error.message = "the page shows a dialog. Answer it with handleDialog"
            throw error
        }
    }

    /// Each option is a label or a value.
    @discardableResult
    public func select(_ node: any ActionTarget, _ options: [String]) async throws -> Outcome {
        try await session.act("select", on: node, ["options": .array(options.map(JSON.string))])
    }

    @discardableResult
    public func select(_ node: any ActionTarget, _ option: String) async throws -> Outcome {
        try await select(node, [option])
    }

    @discardableResult
    public func check(_ node: any ActionTarget, _ checked: Bool = true) async throws -> Outcome {
        try await session.act("check", on: node, ["checked": .bool(checked)])
    }

    /// Presses a key such as `Enter` or `Shift+Tab`; with no node, on whatever has the focus.
    @discardableResult
    public func press(_ node: (any ActionTarget)?, _ key: String) async throws -> Outcome {
        try await session.act("press", on: node, ["key": .string(key)])
    }

    /// Scrolls the page or a box. With a node and no distance, brings the node into view.
    @discardableResult
    public func scroll(_ node: (any ActionTarget)? = nil, dx: Double = 0, dy: Double = 0) async throws -> Outcome {
        try await session.act("scroll", on: node, distance(dx, dy))
    }

    @discardableResult
    public func hover(_ node: any ActionTarget) async throws -> Outcome {
        try await session.act("hover", on: node)
    }

    @discardableResult
    public func drag(_ source: any ActionTarget, to target: any ActionTarget) async throws -> Outcome {
        try await session.drag(source, to: target)
    }

    @discardableResult
    public func drag(_ source: any ActionTarget, dx: Double = 0, dy: Double = 0) async throws -> Outcome {
        try await session.act("drag", on: source, distance(dx, dy))
    }

    /// Takes an `http`, `https` or `file` URL, or `about:blank`.
    @discardableResult
    public func navigate(_ url: URL) async throws -> Outcome {
        try await session.navigate(url)
    }

    @discardableResult
    public func back() async throws -> Outcome {
        try await session.back()
    }

    /// Answers the dialog that `didOpenDialog` reported, and gives the outcome of the action that it interrupted.
    @discardableResult
    public func handleDialog(accept: Bool = true, text: String? = nil) async throws -> Outcome? {
        try await session.handleDialog(accept: accept, text: text)
    }

    // MARK: Waiting

    /// Waits until something matches, or with `gone` until nothing does. Gives the first match, if it is a node.
    @discardableResult
    public func waitFor(
        role: String? = nil, name: String? = nil, text: String? = nil, gone: Bool = false, timeout: TimeInterval = 5
    ) async throws -> Node? {
        let terms = ["role": role, "name": name, "text": text].compactMapValues { $0 }
        return try await session.waitFor(terms, gone: gone, timeout: timeout)
    }

    public func waitUntilQuiet(quietMs: Int? = nil, timeout: TimeInterval = 5) async throws {
        try await session.waitUntilQuiet(quietMs: quietMs, timeout: timeout)
    }

    /// Ends calls with `gone`, ends observers and dismisses an open dialog. Releasing the bridge does the same.
    public func close() async {
        await session.close()
    }
}

private func refuse(native: Bool) throws {
    if native { throw refusal(.unsupported, "an app can't send real touches to its web view") }
}

private func pixels(_ values: [String: Double]) throws -> Params {
    if let bad = values.first(where: { !$0.value.isFinite }) {
        throw refusal(.badRequest, "\(bad.key) must be a number of CSS pixels, not \(bad.value)")
    }
    return values.mapValues(JSON.double)
}

private func distance(_ dx: Double, _ dy: Double) throws -> Params {
    try pixels(["dx": dx, "dy": dy].filter { $0.value != 0 })
}
