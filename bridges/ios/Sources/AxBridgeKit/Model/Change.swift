/// One edit of a tree. Only an added node comes with its children.
public struct Change: Sendable, Hashable {
    public enum Op: String, Sendable {
        case add, remove, update
    }

    public let op: Op
    /// Child indexes from the root.
    public let path: [Int]
    public let node: Node

    /// The change as the wire writes it.
    public func toJson() -> String {
        JSON.object(["op": .string(op.rawValue), "path": .array(path.map(JSON.int)), "node": node.json]).source
    }

    init(_ wire: Record, documentId: String?) throws {
        let word = try wire.required("op", Record.string)
        guard let op = Op(rawValue: word) else { throw BridgeError.malformed("a change has the op \(excerpt(word))") }
        self.op = op
        path = try wire.required("path", Record.list).map { step in
            guard case .int(let index) = step, index >= 0 else { throw BridgeError.malformed("a path has a bad index") }
            return index
        }
        guard !path.isEmpty || op == .update else { throw BridgeError.malformed("can't \(word) the root") }
        node = try Node.tree(wire.required("node", Record.record), documentId: documentId, depth: path.count)
    }
}

extension Node {
    mutating func apply(_ change: Change) throws {
        try apply(change, at: change.path[...])
    }

    private mutating func apply(_ change: Change, at path: ArraySlice<Int>) throws {
        guard let index = path.first else {
            let kept = children
            self = change.node
            children = kept
            return
        }
        switch (change.op, path.count) {
        case (.add, 1) where index <= children.count: children.insert(change.node, at: index)
        case _ where index >= children.count: throw BridgeError.malformed("the path \(change.path) is not in the tree")
        case (.remove, 1): children.remove(at: index)
        default: try children[index].apply(change, at: path.dropFirst())
        }
    }
}
