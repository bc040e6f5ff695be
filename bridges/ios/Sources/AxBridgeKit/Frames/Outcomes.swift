/// What one document made of an action.
struct DocumentOutcome: Sendable {
    let document: Document
    let isDoers: Bool
    var reply: Reply
    var changes: [Change]

    init(_ document: Document, _ reply: Reply, isDoers: Bool = false) throws {
        let outcome = try Outcome(reply.result)
        try document.checkOwn(outcome.changes.map(\.node) + [outcome.node].compactMap { $0 })
        self.document = document
        self.isDoers = isDoers
        self.reply = reply
        changes = outcome.changes
    }

    /// Marks a frame's element where this outcome has it, and gives its path if it still shows.
    fileprivate mutating func place(_ frame: Document) throws -> [Int]? {
        var frame = frame
        frame.slot = try reply.result.slots().first { $0.ref == frame.slot?.ref }
        guard let slot = frame.slot else { return nil }
        changes = try changes.map { change in
            var node = change.node
            try node.graft(frame, children: [])
            return try Change(change.op, at: change.path, node: node, in: nil)
        }
        reply.result.fields["text"] = frame.graft(into: reply.result.fields["text"]?.text ?? "").json
        reply.result.fields.edit("reply") { $0["page"] = frame.graft(into: $0["page"]?.text ?? "").json }
        return slot.path
    }
}

/// One outcome of them all. The doer's comes first, if its document is still there.
func merged(_ given: [DocumentOutcome]) throws -> Reply {
    var outcomes = given
    var paths: [String: [Int]] = ["e": []]
    // A prefix sorts before those that it begins, so a parent comes before its frames.
    let order = given.indices.sorted { given[$0].document.prefix < given[$1].document.prefix }
    for frame in order.map({ given[$0].document }) {
        guard let parent = frame.parent, let base = paths[parent.prefix],
            let index = outcomes.firstIndex(where: { $0.document.session === parent.session })
        else { continue }
        paths[frame.prefix] = try outcomes[index].place(frame).map { base + $0 }
    }
    guard var whole = outcomes.first(where: { $0.document.slot == nil })?.reply else {
        throw BridgeError(.internal, "the top document gave no outcome")
    }
    var fields = Params()
    for outcome in outcomes where outcome.isDoers || paths[outcome.document.prefix] != nil {
        add(outcome.reply.result.fields.withoutJoints, to: &fields)
    }
    let changes: [Change] = try order.map { outcomes[$0] }.flatMap { outcome -> [Change] in
        guard let path = paths[outcome.document.prefix] else { return [] }
        return path.isEmpty ? outcome.changes : try outcome.changes.moved(under: path, in: nil)
    }
    fields["changes"] = .array(changes.map(\.json))
    for key in ["url", "documentId", "nextRef"] { fields[key] = whole.result.fields[key] }
    let effect = fields["effect"]
    fields.edit("reply") { $0["head"] = effect }
    whole.result.fields = fields
    return whole
}

private func add(_ part: Params, to whole: inout Params) {
    let effects = ["none_observed", "changed", "navigated"].map(JSON.string)
    for (key, value) in part {
        switch (key, whole[key], value) {
        case (_, nil, _): whole[key] = value
        case ("effect", let known?, _): whole[key] = effects.last { $0 == known || $0 == value }
        case ("text", .string(let known), .string(let more)), ("page", .string(let known), .string(let more)):
            whole[key] = joinedLines([known, more]).json
        case ("cut", _, .object(let more)), ("reply", _, .object(let more)): whole.edit(key) { add(more, to: &$0) }
        case ("quiet", _, .bool(false)): whole[key] = value
        case (_, .array(let known), .array(let more)): whole[key] = .array(known + more)
        case (_, let known?, .int): whole[key] = ((known.count ?? 0) + (value.count ?? 0)).json
        default: break
        }
    }
}
