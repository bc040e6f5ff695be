/// The changes of a page, across navigations.
public struct Observer: Sendable {
    /// The page when observing began. Each update has the page after it.
    public let initialSnapshot: Snapshot
    /// For one reader. It ends when that task is cancelled, the observer or the bridge closes, or the web view goes.
    public let updates: AsyncStream<Update>
    private let feed: Feed

    init(session: Session, params: Params) async throws {
        let observed: any Observed =
            session.joinsFrames
            ? JoinedObservation(Document(session: session), params: params)
            : Observation(session: session, params: params)
        let feed = await Feed(observed, transport: session.transport, inbox: session.transport.makeInbox())
        self.feed = feed
        initialSnapshot = try await observed.install()
        updates = AsyncStream(unfolding: { await feed.next() }, onCancel: { Task { await feed.close() } })
    }

    public func close() async {
        await feed.close()
    }
}
