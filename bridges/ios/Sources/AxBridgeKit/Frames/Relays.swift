import Foundation

/// What bridges/js/src/entry/relay.ts posts.
struct RelayMessage {
    /// The document's id, its own word for its origin, the kind of message, and its body.
    let parts: [String]
    let origin: String
    let frame: AnyObject?
    /// To be called exactly once.
    let answer: Relay.Answer
}

/// The frames on `frameOrigins` that have reported in. Their scripts run in an isolated world, always.
@MainActor
final class Relays {
    private static let maxCount = 200
    private static let askForPlace = ""
    nonisolated let channel = "axbridgeFrames" + UUID().uuidString.filter(\.isHexDigit)
    nonisolated let origins: Set<String>
    var timeout: TimeInterval
    /// A frame has come, has gone, or answers again.
    var onChange: () -> Void = {}
    var onPush: (String) -> Void = { _ in }
    private let host: any Host
    private let calls: Pending
    private var relays: [String: Relay] = [:]

    init(host: any Host, origins: Set<String>, calls: Pending, timeout: TimeInterval) {
        self.host = host
        self.origins = origins
        self.calls = calls
        self.timeout = min(timeout / 2, 3)
        guard !origins.isEmpty else { return }
        let isNamed = "window!==top&&\(origins.sorted().json.source).includes(self.origin)"
        let start = "(\(relayFunction))(\"start\",\(JSON.object(["channelName": channel.json]).source))"
        host.startRelays("\(isNamed)&&\(start)", on: channel) { [weak self] message in
            if let self { receive(message) } else { message.answer(nil) }
        }
        // No script can be sent into the page's world of one frame later, on every WebKit.
        host.runAtDocumentStart("\(isNamed)&&\(hooksScript)")
    }

    var isEmpty: Bool { relays.isEmpty }

    /// Asks each frame where it is now. A place that two frames name belongs to neither.
    func byPlace() async throws -> [String: Relay] {
        let asked = Array(relays.values)
        for question in asked.map({ relay in Task { try await self.updatePlace(of: relay) } }) {
            try await question.value
        }
        let groups = Dictionary(grouping: relays.values.filter { $0.place != nil }) { $0.place ?? "" }
        return groups.compactMapValues { group in
            let answering = group.filter { !$0.isSilent }
            return answering.count > 1 ? nil : answering.first ?? group.first
        }
    }

    /// WebKit ignores `focus()` in a frame of another origin until that frame has had a user's gesture.
    func giveGesture(to relay: Relay) async throws {
        guard !relay.hasHadGesture else { return }
        try await calls.wait(timeout: timeout) { host.giveGesture(to: relay, completion: $0) }
        relay.hasHadGesture = true
    }

    /// The top document has gone, and its frames with it.
    func endAll() {
        for relay in relays.values { relay.end() }
        relays = [:]
    }

    func close() {
        if !origins.isEmpty { host.stopRelays(on: channel) }
    }

    private func updatePlace(of relay: Relay) async throws {
        do {
            relay.place = try await relay.run(Self.askForPlace, among: calls, timeout: timeout)
        } catch let error as BridgeError where error.code != .dialogOpen {}
    }

    private func receive(_ message: RelayMessage) {
        guard message.parts.count == 4, origins.contains(message.origin) else { return message.answer(nil) }
        let (id, kind, body) = (message.parts[0], message.parts[2], message.parts[3])
        let isNew = kind == "hello" && relays[id] == nil && relays.count < Self.maxCount
        if isNew { relays[id] = Relay(origin: message.origin, frame: message.frame) }
        guard let relay = relays[id], relay.origin == message.origin else { return message.answer(nil) }
        switch kind {
        case "hello", "result":
            if isNew || relay.isSilent { onChange() }
            relay.asked(after: body, answer: message.answer)
        case "push":
            onPush(body)
            message.answer(nil)
        default:
            relays.removeValue(forKey: id)?.end()
            onChange()
            message.answer(nil)
        }
    }
}
