extension AxBridge {
    /// Replaces a field's content with one of `BridgeOptions.secrets`, if the field is on one of its origins.
    @discardableResult
    public func fill(_ node: any ActionTarget, secret name: String) async throws -> Outcome {
        try await actor.act("fill", ["ref": node.asTarget, "secret": name.json])
    }

    /// As `fill(_:secret:)`, but adds keystrokes to what the field holds.
    @discardableResult
    public func type(_ node: any ActionTarget, secret name: String) async throws -> Outcome {
        try await actor.act("type", ["ref": node.asTarget, "secret": name.json])
    }
}
