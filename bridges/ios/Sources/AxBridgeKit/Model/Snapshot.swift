/// A page as it was read at one moment.
public struct Snapshot: Sendable {
    public private(set) var url, title: String
    public private(set) var tree: Node
    /// With `format: .text`, the page as lines for a model.
    public private(set) var text: String?
    public let mode: Mode?
    public let documentId, nextCursor: String?
    public let nextRef: Int?
    public let viewport: Viewport?
    public let cut: Cut
    /// Where its frames of other origins are, until they have been joined to it.
    var slots: [Slot]
    /// Without `tree`.
    private var wire: Params

    /// Every node in document order, the root first.
    public func nodes() -> [Node] { tree.walk() }

    /// The wire's `result`: with `text` for the text format until an observer has applied changes, else with `tree`.
    public func toJson() -> String { JSON.object(wire["text"] == nil ? wire.merged(["tree": tree.json]) : wire).source }

    init(_ reply: Reply) throws {
        let wire = reply.result
        url = try wire.string("url") ?? ""
        title = try wire.string("title") ?? ""
        text = try wire.string("text")
        self.wire = wire.fields.withoutJoints.filter { !["tree", "observerId", "seq"].contains($0.key) }
        slots = try wire.slots()
        mode = try wire.string("mode").flatMap(Mode.init)
        documentId = reply.documentId
        nextCursor = try wire.string("nextCursor")
        nextRef = reply.nextRef
        viewport = try wire.decoded("viewport")
        cut = try wire.decoded("cut") ?? Cut(Record())
        // The bridge always asks for the tree; a text reply made for another host has none.
        let bare = text.map { _ in Record(fields: ["role": .string("document")]) }
        guard let root = try wire.record("tree") ?? bare else {
            throw BridgeError.malformed("it has neither tree nor text, so it is not a snapshot")
        }
        tree = try Node(root)
    }

    func applying(_ changes: [Change], url: String?, text: String?) throws -> Snapshot {
        var next = self
        try next.tree.applyChanges(changes)
        next.url = url ?? self.url
        next.title = next.tree.name
        next.text = text
        next.wire = wire.filter { !["text", "counts"].contains($0.key) }
            .merged(["url": .string(next.url), "title": .string(next.title)])
        return next
    }
}
