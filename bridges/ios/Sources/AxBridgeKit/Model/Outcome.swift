extension Outcome {
    public var navigated: Bool { effect == .navigated }

    /// The wire's `result`.
    public func toJson() -> String { JSON.object(wire).source }

    /// The action has run, even if its last reply is malformed.
    init(finished reply: Reply) throws {
        do {
            try self.init(reply.result)
        } catch let error as BridgeError {
            throw error.assuming(.yes)
        }
    }

    func validate(_ wire: Record) throws {
        guard try wire.bool("done") == true else { throw BridgeError.malformed("the action is not done") }
    }

    /// For an action that gives its node in place of its outcome.
    func requireNode() throws -> Node {
        guard let node else { throw BridgeError(.notFound, "the node has left the page again", dispatched: .yes) }
        return node
    }
}
