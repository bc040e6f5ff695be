/// A ref or a selector, the document that it belongs to, and what it must still be.
struct Aim {
    let ref: String
    var documentId: String?
    var expect: JSON?

    var params: Params {
        ["ref": .string(ref), "documentId": documentId.map(JSON.string), "expect": expect].compactMapValues { $0 }
    }
}

/// What each ref of one document meant when the caller was given it, so that an action can't hit anything else.
struct RefBook {
    private static let capacity = 200_000
    private var documentId: String?
    private var entries: [String: (expect: JSON, age: Int)] = [:]
    private var clock = 0
    private var highestForgotten = 0
    private(set) var highest = 0

    mutating func remember(_ nodes: [Node], in documentId: String?) {
        if documentId != self.documentId { forget(keeping: 0) }
        self.documentId = documentId
        for node in nodes {
            guard let ref = node.ref else { continue }
            clock += 1
            highest = max(highest, refNumber(ref) ?? 0)
            entries[ref] = (node.expectation, clock)
        }
        // Forgetting sorts, so it waits until there is a batch to forget.
        if entries.count > Self.capacity + Self.capacity / 10 { forget(keeping: Self.capacity) }
    }

    func aim(at target: any ActionTarget) throws -> Aim {
        if let node = target as? Node {
            // Without its document, a ref is only a number, which any page may have given to something else.
            guard let handle = (node.documentId == nil ? nil : node.ref) ?? node.selector else {
                throw refusal(.badRequest, "this \(excerpt(node.role)) has no ref; choose a control, or use includeSelectors")
            }
            return Aim(ref: handle, documentId: node.documentId, expect: node.expectation)
        }
        guard let handle = target as? String, !handle.allSatisfy(\.isWhitespace) else {
            throw refusal(.badRequest, "give a Node, a ref such as \"e12\", or a selector")
        }
        guard let number = refNumber(handle) else { return Aim(ref: handle) }
        guard entries[handle] != nil || number > highestForgotten else {
            throw refusal(.staleRef, "\(handle) is from an earlier page. Take a new snapshot.")
        }
        return Aim(ref: handle, documentId: documentId, expect: entries[handle]?.expect)
    }

    private mutating func forget(keeping count: Int) {
        for (ref, _) in entries.sorted(by: { $0.value.age < $1.value.age }).dropLast(count) {
            entries[ref] = nil
            highestForgotten = max(highestForgotten, refNumber(ref) ?? 0)
        }
    }
}

private func refNumber(_ ref: String) -> Int? {
    let digits = ref.dropFirst()
    guard ref.first == "e", digits.count <= 10, digits.allSatisfy(\.isNumber), let number = Int(digits) else { return nil }
    return number > 0 ? number : nil
}

extension Node {
    fileprivate var expectation: JSON {
        var fields: Params = ["role": .string(role), "name": .string(name)]
        fields["nameHash"] = nameHash.map(JSON.int)
        fields["hint"] = hint.isEmpty ? nil : .string(hint)
        return .object(fields)
    }
}

extension [Change] {
    /// The nodes that these changes show to the caller.
    var shownNodes: [Node] { filter { $0.op != .remove }.flatMap { $0.node.walk() } }
}
