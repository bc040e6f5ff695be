/// What an observer pushes, or keeps for `poll`.
struct Message: Sendable {
    /// The runtime sends an overflow in place of a message over 1 MB, so a much longer one is forged.
    static let maxLength = 2 * 1024 * 1024

    let observerId: JSON
    let seq, mutationCount: Int
    let changes: [Change]
    let text: String
    let url: String?
    let changedAt: Double?
    let overflow: Bool

    init(_ wire: Record, documentId: String?) throws {
        guard ["changes", "text", "overflow", "url"].contains(where: wire.fields.keys.contains) else {
            throw BridgeError.malformed("it has no changes, so it is not an observer's message")
        }
        observerId = try wire.required("observerId", Record.id)
        seq = try wire.required("seq", Record.int)
        mutationCount = try wire.int("mutationCount") ?? 0
        changes = try wire.records("changes").map { try Change($0, documentId: documentId) }
        text = try wire.string("text") ?? ""
        url = try wire.string("url")
        changedAt = try wire.number("changedAt")
        overflow = try wire.flag("overflow")
    }
}
