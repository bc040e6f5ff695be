extension Node {
    /// Applies the changes in order. It throws if one doesn't fit the tree.
    mutating func applyChanges(_ changes: [Change]) throws {
        for change in changes { try apply(change, at: change.path[...]) }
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
