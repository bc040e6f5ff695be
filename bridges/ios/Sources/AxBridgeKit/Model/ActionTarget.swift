/// A `Node`, or a `String` that is a ref or a selector of one element. Don't add conformances.
public protocol ActionTarget: Sendable {}
extension Node: ActionTarget {}
extension String: ActionTarget {}

extension ActionTarget {
    /// A node goes with what it was when it was read, so that the runtime can refuse it if that has changed.
    var asTarget: JSON {
        // The runtime refuses the empty string that stands for any other type.
        guard let node = self as? Node else { return .string(self as? String ?? "") }
        var fields = node.wire.filter { ["ref", "selector", "role", "nameHash", "hint"].contains($0.key) }
        fields["name"] = node.name.json
        fields["documentId"] = node.documentId?.json
        return .object(fields)
    }
}
