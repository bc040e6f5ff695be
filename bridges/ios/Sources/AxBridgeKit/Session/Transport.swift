import Foundation

struct Dialog {
    let message: String
    /// Of the frame that opened it.
    let origin: String
    let answer: @MainActor (Bool, String?) -> Void
}

/// The requests that are out, and what ends them: a timeout, a dialog, a navigation or the end of the page.
/// It runs on the main thread, so it never decodes.
@MainActor
final class Transport {
    private struct WeakInbox {
        weak var inbox: Inbox?
    }

    private static let lostProcess = BridgeError(.gone, "the page's process ended; load the page again")
    private static let userIsAsked = BridgeError(.dialogOpen, "the page shows the user a dialog. Try again later")
    /// Unique, because WebKit raises an exception for a second handler of one name.
    nonisolated let channel = "axbridge" + UUID().uuidString.filter(\.isHexDigit)
    private let host: any Host
    nonisolated let origins: Origins
    nonisolated let secrets: Secrets
    private let timeout: TimeInterval
    let sightings = Sightings()
    let relays: Relays
    private let calls = Pending()
    private var inboxes: [WeakInbox] = []
    private var dialog: Dialog?
    /// The dialog that the app shows to its user.
    private var usersDialog: UUID?
    /// While an action has its turn, a dialog is taken to be its doing.
    var isActing = false
    var onClose: () -> Void = {}
    private var loadFailure: LoadFailure?
    /// While an action enters a secret, which a dialog may quote.
    private var hidesDialogs = false
    private var isClosed = false
    /// Remembered, or a call that was between two round trips would take the next page for its outcome.
    private var hasLostProcess = false

    init(host: any Host, origins: Origins, timeout: TimeInterval, secrets: Secrets) {
        self.secrets = secrets
        self.host = host
        self.origins = origins
        self.timeout = timeout
        relays = Relays(host: host, origins: origins.frames, calls: calls, timeout: timeout)
        relays.onChange = { [weak self] in self?.wakeObservers() }
        relays.onPush = { [weak self] in self?.deliver($0) }
        host.listen(on: channel) { [weak self] in self?.receive($0, from: $1) }
        host.onLoadingChange { [weak self] in self?.loadingChanged() }
    }

    var isOver: Bool { isClosed || !host.isAlive }

    /// An action that waited behind a dialog would run later, so nothing is sent while one is open.
    func checkReady() throws {
        if isOver { throw BridgeError(.gone, isClosed ? "this bridge is closed" : "the web view was released") }
        if hasLostProcess { throw Self.lostProcess }
        if let dialog { throw blocked(by: dialog) }
        if usersDialog != nil { throw Self.userIsAsked }
    }

    func evaluate(_ script: String, in frame: Relay? = nil, timeout: TimeInterval? = nil, acts: Bool = false)
        async throws -> String?
    {
        do {
            try checkReady()
            // While it loads, a view gives the address that it is going to. The script's own check covers that time.
            if !host.isLoading { try host.url.map(origins.check) }
        } catch let error as BridgeError where acts {
            throw error.assuming(.no)
        }
        if let frame {
            return try await frame.run(script, among: calls, timeout: timeout ?? relays.timeout, acts: acts)
        }
        return try await calls.wait(timeout: timeout ?? self.timeout) {
            host.evaluate(origins.guarding(script), completion: $0)
        }
    }

    func screenshot(marks: Marks?) async throws -> PictureEncoder {
        try await calls.wait(timeout: timeout) { host.screenshot(marks: marks, completion: $0) }
    }

    /// Loads the URL, or with none goes back, and waits for the load to end.
    func load(_ url: URL?) async throws {
        do {
            try url.map(origins.check)
            hasLostProcess = false
            try checkReady()
        } catch let error as BridgeError {
            throw error.assuming(.no)
        }
        beginAction()
        if let url { host.load(url) } else { host.goBack() }
        let deadline = Deadline(in: timeout)
        repeat {
            try await pause(0.03)
            try checkReady()
            if let loadFailure { throw secrets.scrubbed(loadFailure.error) }
            if deadline.hasPassed { throw BridgeError(.timeout, "the page did not load in \(timeout) s") }
        } while host.isLoading
    }

    /// An action that an open dialog is about to refuse changes nothing.
    func beginAction(entersSecret: Bool = false) {
        guard dialog == nil else { return }
        loadFailure = nil
        hidesDialogs = entersSecret
        sightings.clear(isLoading: host.isLoading)
    }

    func endAction() {
        hidesDialogs = false
    }

    /// Nothing waits for this script: a view runs its scripts in order, and an action can do without it.
    func installHooks() {
        if (try? checkReady()) != nil { host.alsoRunInPageWorld(origins.guarding(hooksScript)) }
    }

    /// What `settle` is to be told.
    func sighted() -> Params { sightings.params(isLoading: host.isLoading) }

    /// Throws if a load has failed since `beginAction`.
    func checkLoad() throws {
        if let loadFailure, !loadFailure.isHandedOver { throw secrets.scrubbed(loadFailure.error) }
    }

    func answerDialog(accept: Bool, text: String?) throws {
        guard let dialog else {
            if usersDialog != nil { throw BridgeError(.unsupported, "only the user can answer this dialog") }
            try checkReady()
            throw BridgeError(.notFound, "no alert, confirm or prompt is open")
        }
        if accept, !isFromJoinedFrame(dialog) { try origins.check(origin: dialog.origin) }
        endDialog(accept: accept, text: text)
    }

    func makeInbox() -> Inbox {
        let inbox = Inbox()
        inboxes = inboxes.filter { $0.inbox != nil } + [WeakInbox(inbox: inbox)]
        return inbox
    }

    /// `farewells` are scripts whose replies nobody awaits.
    func close(farewells: [String]) {
        guard !isClosed else { return }
        isClosed = true
        documentEnded(BridgeError(.gone, "this bridge is closed"))
        for script in farewells { host.evaluate(origins.guarding(script)) { _ in } }
        host.stopListening(on: channel)
        relays.close()
        onClose()
    }

    // MARK: Events

    func committed() {
        hasLostProcess = false
        documentEnded(BridgeError(.navigated, "the page navigated before it answered"))
    }

    func finished() {
        hasLostProcess = false
        wakeObservers()
    }

    func processEnded() {
        hasLostProcess = true
        documentEnded(Self.lostProcess)
    }

    func loadFailed(_ error: any Error) {
        loadFailure = LoadFailure(error as NSError) ?? loadFailure
    }

    func dialogOpened(_ opened: Dialog) {
        guard !isClosed else { return opened.answer(false, nil) }
        endDialog()
        dialog = opened
        calls.failAll(blocked(by: opened))
    }

    /// Keeps a dialog that an action opened. Any other is the app's to show: it calls the result once that is answered.
    func offer(_ opened: Dialog) -> (@MainActor () -> Void)? {
        if isActing, !isClosed {
            dialogOpened(opened)
            return nil
        }
        let id = UUID()
        usersDialog = id
        calls.failAll(Self.userIsAsked)
        return { [weak self] in if self?.usersDialog == id { self?.usersDialog = nil } }
    }

    private func documentEnded(_ error: BridgeError) {
        calls.failAll(error)
        relays.endAll()
        usersDialog = nil
        endDialog()
        wakeObservers()
    }

    private func loadingChanged() {
        guard !host.isLoading else { return }
        sightings.loadEnded()
        wakeObservers()
    }

    private func wakeObservers() {
        for entry in inboxes { entry.inbox?.wake() }
    }

    private func receive(_ message: String, from origin: String) {
        if origins.allows(origin) { deliver(message) }
    }

    private func deliver(_ message: String) {
        guard message.utf16.count <= Message.maxLength else { return }
        for entry in inboxes { entry.inbox?.put(message) }
    }

    private func endDialog(accept: Bool = false, text: String? = nil) {
        let open = dialog
        dialog = nil
        open?.answer(accept, text)
    }

    private func isFromJoinedFrame(_ dialog: Dialog) -> Bool {
        origins.frames.contains(dialog.origin) && host.url.map { origins.allows(Origins.origin(of: $0)) } == true
    }

    private func blocked(by dialog: Dialog) -> BridgeError {
        let mayBeRead = origins.allows(dialog.origin) || isFromJoinedFrame(dialog)
        let words = !hidesDialogs && mayBeRead ? ": \(excerpt(dialog.message, limit: 300))" : ""
        return secrets.scrubbed(
            BridgeError(.dialogOpen, "the page shows a dialog\(words). Answer it with handleDialog"))
    }
}
