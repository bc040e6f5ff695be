extension Change {
    /// The change as the wire writes it.
    public func toJson() -> String { json.source }

    var json: JSON { .object(["op": op.rawValue.json, "path": path.json, "node": node.json]) }

    func validate(_ wire: Record) throws {
        guard path.allSatisfy({ $0 >= 0 }) else { throw BridgeError.malformed("a path has a bad index") }
        guard !path.isEmpty || op == .update else { throw BridgeError.malformed("can't \(op.rawValue) the root") }
        guard path.count + node.height <= maxNodeDepth else { throw BridgeError.tooDeep }
    }
}
