import Foundation

/// Keeps a snapshot current from numbered messages, and starts afresh where they can't be trusted.
///
/// It runs no script while pushes keep it current: after each script of the app's, WebKit ends the user's activation,
/// which the page needs to share, to copy or to open a window.
actor Observation: Observed {
    private struct Position {
        let observerId: JSON
        var seq: Int
        var snapshot: Snapshot
    }

    private let name = "__AXBRIDGE_OBSERVER_\(UUID().uuidString.filter(\.isHexDigit))__"
    private let session: Session
    private let params: Params
    private var position: Position?
    private var unread: [Update] = []
    private var isPushed = false
    private var isBehind = false
    private var isClosed = false

    init(session: Session, params: Params) {
        self.session = session
        self.params = params
    }

    deinit {
        if !isClosed { Task { [session, name] in await session.disconnect(name) } }
    }

    func install() async throws -> Snapshot {
        try await observe().snapshot
    }

    func updates(after event: Inbox.Event) async -> [Update] {
        let isCurrent =
            switch event {
            case .pushed(let message): await accept(message)
            case .silence: isPushed && !isBehind
            case .woken: false
            }
        // A dialog, a page that is not allowed or a busy one may all pass, so no failure ends the stream.
        if !isCurrent, !isClosed { isBehind = await (try? catchUp()) == nil }
        defer { unread = [] }
        return unread
    }

    func close() async {
        isClosed = true
        await session.disconnect(name)
    }

    /// False where the message shows that something was missed. Forgeries and other observers' messages are dropped.
    private func accept(_ pushed: String) async -> Bool {
        guard let position, let reply = try? session.transport.secrets.decoded(pushed),
            let message = try? Message(reply.result),
            message.observerId == position.observerId
        else { return true }
        await session.reserveRefs(of: reply)
        return message.seq <= position.seq || (try? advance(by: message)) != nil
    }

    private func catchUp() async throws {
        do {
            try advance(
                by: await session.read("poll", ["globalName": .string(name), "after": .int(position?.seq ?? 0)]))
        } catch let error as BridgeError where [.notFound, .noReply, .limit, .badRequest].contains(error.code) {
            let fresh = try await observe()
            unread.append(Update(seq: fresh.seq, snapshot: fresh.snapshot))
            if isClosed { await session.disconnect(name) }
        }
    }

    private func observe() async throws -> Position {
        let reply: Reply
        (reply, isPushed) = try await session.observe(params, as: name)
        let fresh = try Position(
            observerId: reply.result.required("observerId", Record.id), seq: 0, snapshot: Snapshot(reply))
        position = fresh
        return fresh
    }

    private func advance(by poll: Reply) throws {
        let seq = try poll.result.required("seq", Record.int)
        guard let known = position, poll.result.fields["observerId"] == known.observerId else { throw Self.gap }
        if let fresh = try poll.result.record("snapshot") {
            var reply = poll
            reply.result = fresh
            let snapshot = try Snapshot(reply)
            position = Position(observerId: known.observerId, seq: seq, snapshot: snapshot)
            unread.append(Update(seq: seq, snapshot: snapshot))
        }
        for wire in try poll.result.items("messages", Record.record) { try advance(by: Message(wire)) }
        guard position?.seq == seq else { throw Self.gap }
    }

    private func advance(by message: Message) throws {
        // Written so that no forged number can overflow.
        guard var next = position, !message.overflow, message.seq > 0, message.seq - 1 == next.seq else {
            throw Self.gap
        }
        next.snapshot = try next.snapshot.applying(message.changes, url: message.url, text: message.pageText)
        next.snapshot.slots = message.frames
        next.seq = message.seq
        position = next
        unread.append(Update(seq: next.seq, snapshot: next.snapshot, message: message))
    }

    private static let gap = BridgeError.malformed("it does not follow the last message")
}
