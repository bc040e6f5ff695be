import Foundation

/// A tree that follows its page, one event at a time.
protocol Observed: Sendable {
    func install() async throws -> Snapshot
    func updates(after event: Inbox.Event) async throws -> [Update]
    func close() async
}

/// An observer's stream. It works only while its reader waits, so a slow reader costs no memory: it gets a reset.
actor Feed {
    /// How often it checks that the web view still exists, and lets an observation poll if that has to.
    private static let patience: TimeInterval = 1
    private let observed: any Observed
    private let transport: Transport
    private let inbox: Inbox
    private var unread: [Update] = []
    private var isBroken = false
    private var isClosed = false

    init(_ observed: any Observed, transport: Transport, inbox: Inbox) {
        self.observed = observed
        self.transport = transport
        self.inbox = inbox
    }

    func next() async -> Update? {
        while !isClosed, !Task.isCancelled, await !transport.isOver {
            if !unread.isEmpty { return unread.removeFirst() }
            let event = await inbox.take(patience: Self.patience)
            if isClosed { break }
            // No failure ends the stream: it starts afresh.
            do {
                unread =
                    try await isBroken ? [Update(seq: 0, snapshot: observed.install())] : observed.updates(after: event)
                isBroken = false
            } catch {
                isBroken = true
            }
        }
        return nil
    }

    func close() async {
        isClosed = true
        await inbox.wake()
        await observed.close()
    }
}
