extension Message {
    /// The runtime sends an overflow in place of a message over 1 MB, so a much longer one is forged.
    static let maxLength = 2 * 1024 * 1024

    func validate(_ wire: Record) throws {
        guard ["changes", "text", "overflow", "url"].contains(where: wire.fields.keys.contains) else {
            throw BridgeError.malformed("it has no changes, so it is not an observer's message")
        }
    }
}
