extension NodeState {
    public enum Tristate: Sendable {
        case off, on, mixed
    }
}

extension Record {
    /// A word such as `page` or `menu`, or `true` where the page names no kind.
    func word(_ key: String) throws -> String? {
        if case .bool(let flag) = fields[key] { return flag ? "true" : nil }
        return try string(key)
    }

    func tristate(_ key: String) throws -> NodeState.Tristate? {
        try word(key).map { $0 == "mixed" ? .mixed : .on }
    }
}
