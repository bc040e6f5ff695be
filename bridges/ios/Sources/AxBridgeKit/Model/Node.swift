/// A `Node`, or a `String` that is a ref or a selector of one element. Don't add conformances.
public protocol ActionTarget: Sendable {}
extension Node: ActionTarget {}
extension String: ActionTarget {}

/// An element or a text. The properties are the keys of docs/wire.md.
public struct Node: Sendable, Hashable {
    static let maxDepth = 64

    public let role, name, description, hint, value, placeholder: String
    public let ref, tag, url, inputType, selector, xpath, unavailable: String?
    public let interactive, focusable: Bool
    public let state: NodeState
    public let bounds: Bounds?
    public let attributes: [String: String]
    public let cut: Int
    public let nameHash: Int?
    public internal(set) var children: [Node] = []
    let documentId: String?
    /// Without `children`.
    private let wire: Params

    /// This node and all below it, in document order.
    public func walk() -> [Node] {
        var nodes: [Node] = []
        var stack = [self]
        while let node = stack.popLast() {
            nodes.append(node)
            stack += node.children.reversed()
        }
        return nodes
    }

    /// The node as the wire writes it.
    public func toJson() -> String { json.source }

    var json: JSON { .object(children.isEmpty ? wire : wire.merged(["children": .array(children.map(\.json))])) }

    static func tree(_ wire: Record, documentId: String?, depth: Int = 0) throws -> Node {
        guard depth < maxDepth else { throw BridgeError.tooDeep }
        var node = try Node(wire, documentId: documentId)
        for child in try wire.records("children") {
            node.children.append(try tree(child, documentId: documentId, depth: depth + 1))
        }
        return node
    }

    private init(_ wire: Record, documentId: String?) throws {
        role = try wire.required("role", Record.string)
        name = try wire.string("name") ?? ""
        description = try wire.string("description") ?? ""
        hint = try wire.string("hint") ?? ""
        value = try wire.string("value") ?? ""
        placeholder = try wire.string("placeholder") ?? ""
        ref = try wire.string("ref")
        tag = try wire.string("tag")
        url = try wire.string("url")
        inputType = try wire.string("inputType")
        selector = try wire.string("selector")
        xpath = try wire.string("xpath")
        unavailable = try wire.string("unavailable")
        interactive = try wire.flag("interactive")
        focusable = try wire.flag("focusable")
        state = try NodeState(wire.record("state") ?? Record())
        bounds = try wire.record("bounds").map(Bounds.init)
        attributes = try wire.record("attributes")?.strings() ?? [:]
        cut = try wire.int("cut") ?? 0
        nameHash = try wire.int("nameHash")
        self.documentId = documentId
        self.wire = wire.fields.filter { $0.key != "children" }
    }
}
