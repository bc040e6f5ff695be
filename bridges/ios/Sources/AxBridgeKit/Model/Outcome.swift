/// What an action did, once the page had settled.
public struct Outcome: Sendable {
    public enum Effect: String, Sendable {
        case changed, navigated
        /// The events arrived and nothing visible followed. This is a success: don't act again.
        case noneObserved = "none_observed"
    }

    public struct ScrollPosition: Sendable, Hashable {
        public let x, y, maxX, maxY: Double
    }

    public let effect: Effect
    public let url: String
    /// The target, read back. Nil if it has gone.
    public let node: Node?
    public let changes: [Change]
    /// The changes as lines for a model.
    public let text: String
    public let point: Point?
    public let scroll: ScrollPosition?
    /// After `press`: `performed`, `prevented` or `not_performed`.
    public let defaultAction: String?
    /// False if the page was still changing at `limitMs`.
    public let quiet: Bool
    /// How many changes were left out.
    public let cut: Int
    private let wire: Record

    public var navigated: Bool { effect == .navigated }

    /// The wire's `result`.
    public func toJson() -> String { JSON.object(wire.fields).source }

    init(_ reply: Reply) throws {
        let wire = reply.result
        let word = try wire.required("effect", Record.string)
        guard let effect = Effect(rawValue: word) else { throw BridgeError.malformed("the effect is \(excerpt(word))") }
        guard try wire.flag("done") else { throw BridgeError.malformed("the action is not done") }
        self.effect = effect
        url = try wire.string("url") ?? ""
        node = try wire.record("node").map { try Node.tree($0, documentId: reply.documentId) }
        changes = try wire.records("changes").map { try Change($0, documentId: reply.documentId) }
        text = try wire.string("text") ?? ""
        point = try wire.record("point").map(Point.init)
        scroll = try wire.record("scroll").map {
            try ScrollPosition(
                x: $0.required("x", Record.number), y: $0.required("y", Record.number),
                maxX: $0.required("maxX", Record.number), maxY: $0.required("maxY", Record.number))
        }
        defaultAction = try wire.string("defaultAction")
        quiet = try wire.flag("quiet")
        cut = try wire.record("cut")?.int("changes") ?? 0
        self.wire = wire
    }
}
