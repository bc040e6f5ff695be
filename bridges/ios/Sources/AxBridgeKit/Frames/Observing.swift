/// Keeps one tree current from an observer in a document and one of these in each of its frames.
/// A frame that comes, navigates or goes replaces its element: one `remove` and one `add`.
actor JoinedObservation: Observed {
    private struct Frame {
        var document: Document
        /// Neither is there while it is in trouble.
        var observation: JoinedObservation?
        var snapshot: Snapshot?
        /// Whether the joined tree has its content.
        var isGrafted = false
    }

    /// The document by itself, and with its frames.
    private struct State {
        var alone: Snapshot
        var whole: Snapshot
    }

    private let document: Document
    private let params: Params
    private let own: Observation
    private var state: State?
    private var frames: [String: Frame] = [:]
    /// The prefixes of the slots for which the frames were last looked up.
    private var listed: [String]?
    private var seq = 0
    private var unread: [Update] = []

    init(_ document: Document, params: Params) {
        self.document = document
        self.params = params
        own = Observation(session: document.session, params: params)
    }

    func install() async throws -> Snapshot {
        let first = try await own.install()
        try restart(from: first)
        try await followFrames(after: .silence)
        unread = []
        seq = 0
        return state?.whole ?? first
    }

    func updates(after event: Inbox.Event) async throws -> [Update] {
        var isReset = false
        for update in await own.updates(after: event) {
            if update.reset { try restart(from: update.snapshot) } else { try await takeOwn(update) }
            isReset = isReset || update.reset
        }
        try await followFrames(after: event)
        defer { unread = [] }
        guard isReset, let whole = state?.whole else { return unread }
        seq = 0
        return [Update(seq: seq, snapshot: whole)]
    }

    func close() async {
        await own.close()
        for frame in frames.values { await frame.observation?.close() }
    }

    private func restart(from snapshot: Snapshot) throws {
        try document.checkOwn([snapshot.tree])
        state = State(alone: snapshot, whole: snapshot)
        listed = nil
        for prefix in frames.keys { frames[prefix]?.isGrafted = false }
    }

    /// The runtime knows the frames only as unavailable.
    private func takeOwn(_ update: Update) async throws {
        try document.checkOwn(update.changes.map(\.node))
        // An element that stays without its slot, as when it shows the page's own origin, is emptied for what comes.
        for (prefix, frame) in frames where !update.snapshot.slots.contains(where: { $0.refPrefix == prefix }) {
            var left = await leave(frame)
            if update.snapshot.tree.path(to: frame.document.slot?.ref) != nil { try replace(&left) }
            frames[prefix] = nil
        }
        let isNews = !update.changes.isEmpty || update.url != state?.alone.url
        state?.alone = update.snapshot
        var (changes, text) = (update.changes, update.text)
        for (prefix, var frame) in frames {
            if let slot = slot(for: prefix) { frame.document.slot = slot }
            for (index, change) in changes.enumerated() where change.node.path(to: frame.document.slot?.ref) != nil {
                frame.isGrafted = frame.isGrafted && change.op == .update
                guard frame.isGrafted else { continue }
                changes[index] = try Change(
                    .update, at: change.path, node: change.node.marked(as: frame.document), in: documentId)
            }
            if frame.isGrafted { text = frame.document.graft(into: text) }
            frames[prefix]?.isGrafted = frame.isGrafted
        }
        if isNews { try publish(changes, text: text, from: update) }
    }

    private func followFrames(after event: Inbox.Event) async throws {
        let prefixes = state?.alone.slots.map(\.refPrefix) ?? []
        if event == .woken || prefixes != listed {
            // A dialog or a navigation may be in the way. Then the next event, or the next silence, tries again.
            let present = prefixes.isEmpty ? [] : try? await document.listFrames()
            listed = present == nil ? nil : prefixes
            if let present { await keep(only: present.filter { prefixes.contains($0.prefix) }) }
        }
        for prefix in frames.keys.sorted() {
            guard var frame = frames[prefix] else { continue }
            try await follow(&frame, after: event)
            if !frame.isGrafted { try replace(&frame) }
            if frame.document.trouble == "cross-origin" { frames[prefix] = nil } else { frames[prefix] = frame }
        }
    }

    private func keep(only present: [Document]) async {
        for (prefix, frame) in frames where !present.contains(where: { $0.session === frame.document.session }) {
            frames[prefix] = await leave(frame)
        }
        for document in present where frames[document.prefix]?.observation == nil {
            frames[document.prefix] = Frame(document: document)
        }
    }

    private func leave(_ frame: Frame) async -> Frame {
        await frame.observation?.close()
        var left = Frame(document: frame.document)
        left.document.trouble = "cross-origin"
        return left
    }

    private func follow(_ frame: inout Frame, after event: Inbox.Event) async throws {
        guard frame.document.trouble == nil, let slot = slot(for: frame.document.prefix) else { return }
        let hasMoved = slot.placement != frame.document.slot?.placement
        frame.document.slot = slot
        await frame.document.session.place(at: slot)
        do {
            guard let observation = frame.observation else {
                let fresh = JoinedObservation(frame.document, params: params.without(["root", "cursor"]))
                frame.snapshot = try await frame.document.attempt { _ in try await fresh.install() }
                frame.observation = frame.snapshot == nil ? nil : fresh
                return
            }
            // Any call tells the frame where it is now.
            let news = hasMoved ? [event, .woken] : [event]
            for event in news {
                let updates = try await frame.document.attempt { _ in try await observation.updates(after: event) }
                guard let updates else {
                    frame = Frame(document: frame.document)
                    return
                }
                for update in updates { try take(update, of: &frame) }
            }
        } catch let error as BridgeError where error.code == .dialogOpen {
            listed = nil
        }
    }

    private func take(_ update: Update, of frame: inout Frame) throws {
        frame.snapshot = update.snapshot
        frame.isGrafted = frame.isGrafted && !update.reset
        frames[frame.document.prefix] = frame
        guard frame.isGrafted, let path = state?.whole.tree.path(to: frame.document.slot?.ref) else { return }
        let changes = try update.changes.moved(under: path, in: documentId)
        if !changes.isEmpty { try publish(changes, text: update.text, from: update) }
    }

    private func replace(_ frame: inout Frame) throws {
        guard frame.snapshot != nil || frame.document.trouble != nil, let before = state?.whole,
            let path = before.tree.path(to: frame.document.slot?.ref)
        else { return }
        frame.isGrafted = true
        frames[frame.document.prefix] = frame
        var old = before.tree[path[...]]
        var new = try old.marked(as: frame.document)
        new.children = frame.snapshot?.tree.children ?? []
        guard new.json != old.json else { return }
        old.children = []
        let text = joinedLines([
            frame.document.subtreeLines(in: before.text ?? "", sign: "- "),
            frame.document.subtreeLines(in: wholeText() ?? "", sign: "+ "),
        ])
        let changes = try [(Change.Op.remove, old), (.add, new)].map {
            try Change($0, at: path, node: $1, in: documentId)
        }
        try publish(changes, text: text, from: nil)
    }

    private func publish(_ changes: [Change], text: String, from cause: Update?) throws {
        guard let state else { return }
        let whole = try state.whole.applying(changes, url: state.alone.url, text: wholeText())
        self.state?.whole = whole
        seq += 1
        unread.append(
            Update(
                seq: seq, snapshot: whole, reset: false, changes: changes, text: text,
                mutationCount: cause?.mutationCount ?? 0, changedAt: cause?.changedAt))
    }

    private func wholeText() -> String? {
        frames.values.filter(\.isGrafted).reduce(state?.alone.text) { text, frame in
            var document = frame.document
            document.slot = slot(for: document.prefix)
            return text.map { document.graft(into: $0, lines: frame.snapshot?.text ?? "") }
        }
    }

    private var documentId: String? { state?.alone.documentId }

    private func slot(for prefix: String) -> Slot? { state?.alone.slots.first { $0.refPrefix == prefix } }
}
