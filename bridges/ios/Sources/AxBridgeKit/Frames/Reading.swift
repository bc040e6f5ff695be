import Foundation

/// Takes one snapshot of a page and its frames, within one budget.
struct Reading {
    private static let budgets = ["maxChars", "maxNodes", "maxTokens"]
    /// The same whatever the frames hold, or the parent could tell their length from its own budget.
    private static let parentsShare = 0.75
    /// Stands between the cursors of the documents that are left to read.
    private static let and = "~"

    let session: Session
    /// Or `tool`, for the tool of that name.
    var method = "snapshot"

    func snapshot(_ wanted: SnapshotOptions) async throws -> Snapshot {
        try Snapshot(await read(session.withSecrets(wanted.paramsWithTree())))
    }

    func read(_ params: Params) async throws -> Reply {
        var start = Document(session: session)
        guard session.joinsFrames else { return try await start.read(method, params) }
        let cursors = params["cursor"]?.text?.components(separatedBy: Self.and) ?? []
        var first = params
        first["cursor"] = cursors.first?.json
        if let ref = first.addressee {
            start = try await start.documents().owner(of: ref)
            // A cursor that leads on in a frame comes with the first reply's `root`, which may lie outside that frame.
            if first.given["root"]?.text.map(start.owns) != true { first = first.without(["root"]) }
        }
        var reply = try await read(from: start, first)
        for cursor in cursors.dropFirst() { Self.add(cursor: cursor, to: &reply.result.fields) }
        reply.result.documentId = await session.documentId
        reply.result.fields["documentId"] = reply.result.documentId?.json
        return reply
    }

    private func read(from document: Document, _ params: Params) async throws -> Reply {
        var reply = try await readAlone(document, params)
        var frames = try await document.frames(in: reply.result)
        let budgets = params.filter { Self.budgets.contains($0.key) }.compactMapValues(\.count)
        let share = budgets.mapValues { max(Int(Double($0) * Self.parentsShare), 1) }
        if !frames.isEmpty, share.contains(where: { reply.spent($0.key) > $0.value }) {
            reply = try await readAlone(document, params.merged(share.mapValues(\.json)))
            frames = try await document.frames(in: reply.result)
        }
        var tree: Node? = frames.isEmpty ? nil : try reply.result.decoded("tree")
        for var frame in frames {
            var inner = params.without(["root", "cursor"])
            for (key, most) in budgets {
                let mark = key == "maxNodes" ? 0 : frame.origin.count
                inner[key] = max((most - reply.spent(key)) / frames.count - mark, 1).json
            }
            let part = try await frame.attempt { [inner] in try await read(from: $0, inner) }?.result ?? Record()
            try tree?.graft(frame, children: (part.decoded("tree") as Node?)?.children ?? [])
            Self.graft(part.fields, of: frame, into: &reply.result.fields)
        }
        if let tree { reply.result.fields["tree"] = tree.json }
        reply.result.fields = reply.result.fields.withoutJoints
        return reply
    }

    /// A frame's reply is checked here, where a fault in it costs only that frame.
    private func readAlone(_ document: Document, _ params: Params) async throws -> Reply {
        let reply = try await document.read(method, params)
        guard document.slot != nil else { return reply }
        if method == "tool" {
            let _: ToolReply = try reply.result.required("reply", Record.decoded)
        } else {
            try document.checkOwn([Snapshot(reply).tree])
        }
        return reply
    }

    /// All but the tree.
    private static func graft(_ part: Params, of frame: Document, into result: inout Params) {
        result["text"] = result["text"]?.text.map { frame.graft(into: $0, lines: part["text"]?.text ?? "").json }
        result.edit("reply") { reply in
            let inner = part["reply"]?.record?.fields ?? [:]
            reply["page"] = frame.graft(into: reply["page"]?.text ?? "", lines: inner["page"]?.text ?? "").json
            reply["note"] = reply["note"] ?? inner["note"]
        }
        for key in ["counts", "cut"] {
            guard let counts = part[key]?.record?.fields.compactMapValues(\.count) else { continue }
            var sums = result[key]?.record?.fields.compactMapValues(\.count) ?? [:]
            sums.merge(counts, uniquingKeysWith: +)
            // The frame's root.
            if key == "counts" { sums["nodes"]? -= 1 }
            result[key] = .object(sums.mapValues(\.json))
        }
        if let cursor = part["nextCursor"]?.text { add(cursor: cursor, to: &result) }
    }

    private static func add(cursor: String, to result: inout Params) {
        result["nextCursor"] = (result["nextCursor"]?.text.map { $0 + and + cursor } ?? cursor).json
    }
}

extension Reply {
    fileprivate func spent(_ budget: String) -> Int { result.fields["spent"]?.record?.fields[budget]?.count ?? 0 }
}

extension Params {
    /// Nor in a tool's arguments.
    func without(_ names: [String]) -> Params {
        var kept = filter { !names.contains($0.key) }
        kept.edit("arguments") { $0 = $0.without(names) }
        return kept
    }
}
