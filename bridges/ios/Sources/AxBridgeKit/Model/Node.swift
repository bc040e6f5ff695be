extension Node {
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

    /// The number of levels, this one included.
    var height: Int { 1 + children.reduce(0) { max($0, $1.height) } }

    init(_ wire: Record) throws {
        self = try Self.tree(wire, depth: 0)
    }

    private static func tree(_ wire: Record, depth: Int) throws -> Node {
        guard depth < maxNodeDepth else { throw BridgeError.tooDeep }
        var node = try Node(withoutChildren: wire)
        for child in try wire.items("children", Record.record) {
            node.children.append(try tree(child, depth: depth + 1))
        }
        return node
    }
}
