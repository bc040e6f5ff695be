/// The changes of a page, across navigations.
public struct Observer: Sendable {
    /// The page when observing began. Each update has the page after it.
    public let initialSnapshot: Snapshot
    /// For one reader. It ends when that task is cancelled, the observer or the bridge closes, or the web view goes.
    public let updates: AsyncStream<Update>
    private let observation: Observation

    init(session: Session, params: Params) async throws {
        let observation = await Observation(session: session, params: params, inbox: session.transport.makeInbox())
        self.observation = observation
        initialSnapshot = try await observation.install()
        updates = AsyncStream(unfolding: { await observation.next() }, onCancel: { Task { await observation.close() } })
    }

    public func close() async {
        await observation.close()
    }
}
