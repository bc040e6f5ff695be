/// One step of an observed page.
public struct Update: Sendable {
    /// Counts from 1, and starts again when the observer is installed anew.
    public let seq: Int
    /// The page after this update. With `format: .text`, its `text` is the whole page. Its `viewport` and
    /// `cut` date from the last reset.
    public let snapshot: Snapshot
    /// The page navigated, or changes were lost. There are no `changes`: go on from `snapshot`.
    public let reset: Bool
    public let changes: [Change]
    /// With `format: .text`: the changes as lines, or after a reset the whole page.
    public let text: String
    public let mutationCount: Int
    /// Milliseconds since 1970.
    public let changedAt: Double?

    public var url: String { snapshot.url }
}

extension Update {
    /// With no message, a reset.
    init(seq: Int, snapshot: Snapshot, message: Message? = nil) {
        self.seq = seq
        self.snapshot = snapshot
        reset = message == nil
        changes = message?.changes ?? []
        text = message?.text ?? snapshot.text ?? ""
        mutationCount = message?.mutationCount ?? 0
        changedAt = message?.changedAt
    }
}
