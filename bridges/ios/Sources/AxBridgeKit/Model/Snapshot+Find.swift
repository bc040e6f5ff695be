extension Snapshot {
    /// The nodes that match every term. A name or hint matches whole: exactly, or failing that, case and spacing aside.
    public func findAll(
        role: String? = nil, name: String? = nil, ref: String? = nil, hint: String? = nil,
        where matches: (Node) -> Bool = { _ in true }
    ) -> [Node] {
        findAll(role: role, name: name, ref: ref, hint: hint, state: [], where: matches)
    }

    /// The one node that `findAll` gives, else a `not_found` or `ambiguous` error that names the candidates.
    public func find(
        role: String? = nil, name: String? = nil, ref: String? = nil, hint: String? = nil,
        where matches: (Node) -> Bool = { _ in true }
    ) throws -> Node {
        try find(role: role, name: name, ref: ref, hint: hint, state: [], where: matches)
    }

    /// With states, or with a pattern that is searched for in a name or a hint.
    public func findAll(
        role: String? = nil, name: (any TextTerm)? = nil, ref: String? = nil, hint: (any TextTerm)? = nil,
        state: [StateTerm] = [], where matches: (Node) -> Bool = { _ in true }
    ) -> [Node] {
        var found = nodes().filter { node in
            (role == nil || node.role == role) && (ref == nil || node.ref == ref)
                && state.allSatisfy { $0.fits(node.state) } && matches(node)
        }
        if let name { found = found.saying(name, in: \.name) }
        if let hint { found = found.saying(hint, in: \.hint) }
        return found
    }

    public func find(
        role: String? = nil, name: (any TextTerm)? = nil, ref: String? = nil, hint: (any TextTerm)? = nil,
        state: [StateTerm] = [], where matches: (Node) -> Bool = { _ in true }
    ) throws -> Node {
        let found = findAll(role: role, name: name, ref: ref, hint: hint, state: state, where: matches)
        if found.count == 1 { return found[0] }
        var terms = ["role": role, "ref": ref].compactMapValues { $0 }
        terms["name"] = name.map { $0 as? String ?? "a pattern" }
        terms["hint"] = hint.map { $0 as? String ?? "a pattern" }
        terms["state"] = state.isEmpty ? nil : state.map { "\($0)" }.joined(separator: " ")
        let query = describe(terms)
        guard found.isEmpty else {
            throw BridgeError(.ambiguous, "\(found.count) nodes match \(query): \(found.listed)")
        }
        let sameRole = nodes().filter { $0.role == role }
        let nearest = sameRole.isEmpty ? nodes().filter(\.interactive) : sameRole
        throw BridgeError(.notFound, "no node matches \(query); the nearest are: \(nearest.listed)")
    }
}

func describe(_ terms: [String: String]) -> String {
    terms.isEmpty ? "the query" : terms.map { "\($0)=\(excerpt($1))" }.sorted().joined(separator: ", ")
}

extension [Node] {
    fileprivate func saying(_ term: any TextTerm, in key: KeyPath<Node, String>) -> [Node] {
        guard let wanted = term as? String else { return filter { term.isFound(in: $0[keyPath: key]) } }
        let hashes: [Int?] = key == \.name ? [fnv1a(wanted), fnv1a(squeezed(wanted))] : []
        let exact = filter { $0[keyPath: key] == wanted || hashes.contains($0.nameHash) }
        let loose = squeezed(wanted).lowercased()
        return exact.isEmpty ? filter { squeezed($0[keyPath: key]).lowercased() == loose } : exact
    }

    fileprivate var listed: String {
        let shown = prefix(8).map { node in
            [node.role, node.name.isEmpty ? node.hint : node.name, node.ref].compactMap { $0.map { excerpt($0) } }
                .joined(separator: " ")
        }
        return isEmpty ? "none" : shown.joined(separator: ", ") + (count > 8 ? " and \(count - 8) more" : "")
    }
}

private func squeezed(_ text: String) -> String {
    text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
}

/// As the runtime's `nameHash`, which stands for the whole of a name that it shortened.
private func fnv1a(_ name: String) -> Int {
    Int(name.utf16.reduce(0x811C_9DC5 as UInt32) { ($0 ^ UInt32($1)) &* 0x0100_0193 })
}
