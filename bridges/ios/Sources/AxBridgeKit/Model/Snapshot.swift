/// A page as it was read at one moment.
public struct Snapshot: Sendable {
    public private(set) var url, title: String
    public private(set) var tree: Node
    /// With `format: .text`, the page as lines for a model. Nil once an observer has applied changes.
    public private(set) var text: String?
    public let mode: Mode?
    public let documentId, nextCursor: String?
    public let nextRef: Int?
    public let viewport: Viewport?
    public let cut: Cut
    /// Without `tree`.
    private var wire: Params

    /// Every node in document order, the root first.
    public func nodes() -> [Node] { tree.walk() }

    /// The wire's `result`: with `text` for the text format, else with `tree`.
    public func toJson() -> String { JSON.object(text == nil ? wire.merged(["tree": tree.json]) : wire).source }

    init(_ reply: Reply) throws {
        let wire = reply.result
        url = try wire.string("url") ?? ""
        title = try wire.string("title") ?? ""
        text = try wire.string("text")
        self.wire = wire.fields.filter { !["tree", "observerId", "seq"].contains($0.key) }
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

    func applying(_ message: Message) throws -> Snapshot {
        var next = self
        try next.tree.applyChanges(message.changes)
        next.url = message.url ?? url
        next.title = next.tree.name
        next.text = nil
        next.wire = wire.filter { !["text", "counts"].contains($0.key) }
            .merged(["url": .string(next.url), "title": .string(next.title)])
        return next
    }
}
