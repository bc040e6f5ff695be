/// Not named `State`, which SwiftUI has.
public struct NodeState: Sendable, Hashable {
    public enum Tristate: Sendable {
        case off, on, mixed
    }

    public let checked, pressed: Tristate
    public let selected, expanded, collapsed, disabled, readonly, required, invalid, focused: Bool
    public let busy, modal, multiselectable, filled, offscreen, scrollable, hidden: Bool
    /// A word such as `page` or `menu`, or `true` where the page names no kind.
    public let current, haspopup: String?
    public let live, sort, orientation: String?
    public let level: Int?
    public let valuemin, valuemax: Double?

    init(_ wire: Record) throws {
        func word(_ key: String) throws -> String? {
            if case .bool(let flag) = wire.fields[key] { return flag ? "true" : nil }
            return try wire.string(key)
        }
        func tristate(_ key: String) throws -> Tristate {
            try word(key).map { $0 == "mixed" ? .mixed : .on } ?? .off
        }
        checked = try tristate("checked")
        pressed = try tristate("pressed")
        selected = try wire.flag("selected")
        expanded = try wire.flag("expanded")
        collapsed = try wire.flag("collapsed")
        disabled = try wire.flag("disabled")
        readonly = try wire.flag("readonly")
        required = try wire.flag("required")
        invalid = try wire.flag("invalid")
        focused = try wire.flag("focused")
        busy = try wire.flag("busy")
        modal = try wire.flag("modal")
        multiselectable = try wire.flag("multiselectable")
        filled = try wire.flag("filled")
        offscreen = try wire.flag("offscreen")
        scrollable = try wire.flag("scrollable")
        hidden = try wire.flag("hidden")
        current = try word("current")
        haspopup = try word("haspopup")
        live = try wire.string("live")
        sort = try wire.string("sort")
        orientation = try wire.string("orientation")
        level = try wire.number("level").flatMap { Int(exactly: $0) }
        valuemin = try wire.number("valuemin")
        valuemax = try wire.number("valuemax")
    }
}
