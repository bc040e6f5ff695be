// Generated from protocol/ by `make generate`. Do not edit.

let wireVersion = 1
let maxNodeDepth = 64
let navigableUrl =
    #"^(((https?|capacitor|ionic|app|tauri)://[^/\x00-\x20]|file:///)[^\x00-\x1f\x7f]*|about:blank)\z"#
let appUrl =
    #"^((?!chrome|content:|file:|intent:|javascript:)[a-z][a-z0-9+.-]*://[^/\x00-\x20][^\x00-\x1f\x7f]*)\z"#

/// An element or a text.
public struct Node: Sendable, Hashable {
    public let role: String
    public let name: String
    public let description: String
    /// For a control with no name: its own text, or a word from its icon.
    public let hint: String
    public let ref: String?
    public let tag: String?
    public let interactive: Bool
    public let focusable: Bool
    public let value: String
    public let placeholder: String
    public let url: String?
    public let inputType: String?
    public let state: NodeState
    public let bounds: Bounds?
    /// With includeAppearance: what an element of an SVG draws, such as circle.
    public let shape: String?
    /// With includeAppearance: the colour of its text or shape, as #rrggbb.
    public let color: String?
    /// With includeAppearance: its background colour.
    public let background: String?
    public let selector: String?
    public let xpath: String?
    public let attributes: [String: String]
    /// The element's data-wci-* attributes, keyed without the prefix.
    public let wci: [String: String]
    /// Why the subtree can't be read.
    public let unavailable: String?
    /// For a frame of another origin that the host has joined: that origin.
    public let origin: String?
    /// How many UTF-16 units were cut from this node's strings.
    public let cut: Int
    /// With a shortened name: FNV-1a of the whole name.
    public let nameHash: Int?
    public internal(set) var children: [Node] = []
    let documentId: String?
    let wire: Params
}

extension Node: Decoded {
    init(withoutChildren wire: Record) throws {
        role = try wire.required("role", Record.string)
        name = try wire.string("name") ?? ""
        description = try wire.string("description") ?? ""
        hint = try wire.string("hint") ?? ""
        ref = try wire.string("ref")
        tag = try wire.string("tag")
        interactive = try wire.bool("interactive") ?? false
        focusable = try wire.bool("focusable") ?? false
        value = try wire.string("value") ?? ""
        placeholder = try wire.string("placeholder") ?? ""
        url = try wire.string("url")
        inputType = try wire.string("inputType")
        state = try wire.decoded("state") ?? NodeState(Record())
        bounds = try wire.decoded("bounds")
        shape = try wire.string("shape")
        color = try wire.string("color")
        background = try wire.string("background")
        selector = try wire.string("selector")
        xpath = try wire.string("xpath")
        attributes = try wire.strings("attributes") ?? [:]
        wci = try wire.strings("wci") ?? [:]
        unavailable = try wire.string("unavailable")
        origin = try wire.string("origin")
        cut = try wire.int("cut") ?? 0
        nameHash = try wire.int("nameHash")
        documentId = wire.documentId
        self.wire = wire.fields.filter { $0.key != "children" }
        try validate(wire)
    }
}

/// A node's state. A key is left out when it is empty or false.
public struct NodeState: Sendable, Hashable {
    public let checked: NodeState.Tristate
    public let pressed: NodeState.Tristate
    public let selected: Bool
    public let expanded: Bool
    public let collapsed: Bool
    public let disabled: Bool
    public let readonly: Bool
    public let required: Bool
    public let invalid: Bool
    public let focused: Bool
    public let busy: Bool
    public let modal: Bool
    public let multiselectable: Bool
    public let filled: Bool
    public let offscreen: Bool
    public let scrollable: Bool
    public let swipeable: Bool
    public let clipped: Bool
    public let hidden: Bool
    public let current: String?
    public let haspopup: String?
    public let live: String?
    public let sort: String?
    public let orientation: String?
    public let level: Int?
    public let column: Int?
    public let colspan: Int?
    public let rowspan: Int?
    public let valuemin: Double?
    public let valuemax: Double?
}

extension NodeState: Decoded {
    init(_ wire: Record) throws {
        checked = try wire.tristate("checked") ?? .off
        pressed = try wire.tristate("pressed") ?? .off
        selected = try wire.bool("selected") ?? false
        expanded = try wire.bool("expanded") ?? false
        collapsed = try wire.bool("collapsed") ?? false
        disabled = try wire.bool("disabled") ?? false
        readonly = try wire.bool("readonly") ?? false
        required = try wire.bool("required") ?? false
        invalid = try wire.bool("invalid") ?? false
        focused = try wire.bool("focused") ?? false
        busy = try wire.bool("busy") ?? false
        modal = try wire.bool("modal") ?? false
        multiselectable = try wire.bool("multiselectable") ?? false
        filled = try wire.bool("filled") ?? false
        offscreen = try wire.bool("offscreen") ?? false
        scrollable = try wire.bool("scrollable") ?? false
        swipeable = try wire.bool("swipeable") ?? false
        clipped = try wire.bool("clipped") ?? false
        hidden = try wire.bool("hidden") ?? false
        current = try wire.word("current")
        haspopup = try wire.word("haspopup")
        live = try wire.string("live")
        sort = try wire.string("sort")
        orientation = try wire.string("orientation")
        level = try wire.number("level").flatMap { Int(exactly: $0) }
        column = try wire.int("column")
        colspan = try wire.int("colspan")
        rowspan = try wire.int("rowspan")
        valuemin = try wire.number("valuemin")
        valuemax = try wire.number("valuemax")
        try validate(wire)
    }
}

/// A box, in CSS pixels of the top viewport.
public struct Bounds: Sendable, Hashable {
    public let x: Double
    public let y: Double
    public let width: Double
    public let height: Double
}

extension Bounds: Decoded {
    init(_ wire: Record) throws {
        x = try wire.required("x", Record.number)
        y = try wire.required("y", Record.number)
        width = try wire.required("width", Record.number)
        height = try wire.required("height", Record.number)
        try validate(wire)
    }
}

/// A point, in CSS pixels of the top viewport.
public struct Point: Sendable, Hashable {
    public let x: Double
    public let y: Double
}

extension Point: Decoded {
    init(_ wire: Record) throws {
        x = try wire.required("x", Record.number)
        y = try wire.required("y", Record.number)
        try validate(wire)
    }
}

extension Outcome {
    /// How far a box is scrolled, and how far it can be.
    public struct ScrollPosition: Sendable, Hashable {
        public let x: Double
        public let y: Double
        public let maxX: Double
        public let maxY: Double
    }
}

extension Outcome.ScrollPosition: Decoded {
    init(_ wire: Record) throws {
        x = try wire.required("x", Record.number)
        y = try wire.required("y", Record.number)
        maxX = try wire.required("maxX", Record.number)
        maxY = try wire.required("maxY", Record.number)
        try validate(wire)
    }
}

/// The screen, its place on the page and the page's size, in CSS pixels.
public struct Viewport: Sendable, Hashable {
    public let width: Double
    public let height: Double
    public let scrollX: Double
    public let scrollY: Double
    public let pageWidth: Double
    public let pageHeight: Double
}

extension Viewport: Decoded {
    init(_ wire: Record) throws {
        width = try wire.number("width") ?? 0
        height = try wire.number("height") ?? 0
        scrollX = try wire.number("scrollX") ?? 0
        scrollY = try wire.number("scrollY") ?? 0
        pageWidth = try wire.number("pageWidth") ?? 0
        pageHeight = try wire.number("pageHeight") ?? 0
        try validate(wire)
    }
}

extension Snapshot {
    /// What a snapshot leaves out.
    public struct Cut: Sendable, Hashable {
        public let nodes: Int
        public let texts: Int
        public let flattened: Int
        public let summarized: Int
    }
}

extension Snapshot.Cut: Decoded {
    init(_ wire: Record) throws {
        nodes = try wire.int("nodes") ?? 0
        texts = try wire.int("texts") ?? 0
        flattened = try wire.int("flattened") ?? 0
        summarized = try wire.int("summarized") ?? 0
        try validate(wire)
    }
}

/// One edit of a tree. Only an added node comes with its children.
public struct Change: Sendable, Hashable {
    public enum Op: String, Sendable {
        case add
        case remove
        case update
    }

    public let op: Op
    /// Child indexes from the root.
    public let path: [Int]
    public let node: Node
}

extension Change: Decoded {
    init(_ wire: Record) throws {
        op = try wire.required("op", Record.choice)
        path = try wire.items("path", Record.int, required: true)
        node = try wire.required("node", Record.decoded)
        try validate(wire)
    }
}

/// What an action did, once the page had settled.
public struct Outcome: Sendable, Hashable {
    public enum Effect: String, Sendable {
        case changed
        case navigated
        case noneObserved = "none_observed"
    }

    /// none_observed is a success: the events arrived, and nothing visible followed.
    public let effect: Effect
    public let url: String
    /// The target, read back. It is missing if the target has gone.
    public let node: Node?
    public let changes: [Change]
    /// The changes as lines for a model.
    public let text: String
    public let point: Point?
    public let scroll: Outcome.ScrollPosition?
    /// After fill or type: the field holds the text in its own format.
    public let reformatted: Bool
    /// After press: performed, prevented or not_performed.
    public let defaultAction: String?
    /// False if the page was still changing at the limit.
    public let quiet: Bool
    /// How many changes were left out.
    public let cut: Int
    /// What the action started that had not finished.
    public let pending: [String]
    /// Texts that showed and went again, such as a toast's.
    public let passed: [String]
    /// The address of a new window.
    public let opened: String?
    /// The name of a downloaded file.
    public let download: String?
    /// Exceptions, console errors and failed requests that the action caused.
    public let errors: [String]
    /// The action closed the new window that it ran in.
    public let closed: Bool
    /// How many changes were left out as the page's own doing.
    public let unrelated: Int
    let wire: Params
}

extension Outcome: Decoded {
    init(_ wire: Record) throws {
        effect = try wire.required("effect", Record.choice)
        url = try wire.string("url") ?? ""
        node = try wire.decoded("node")
        changes = try wire.items("changes", Record.decoded)
        text = try wire.string("text") ?? ""
        point = try wire.decoded("point")
        scroll = try wire.decoded("scroll")
        reformatted = try wire.bool("reformatted") ?? false
        defaultAction = try wire.string("defaultAction")
        quiet = try wire.bool("quiet") ?? false
        cut = try wire.record("cut")?.int("changes") ?? 0
        pending = try wire.items("pending", Record.string)
        passed = try wire.items("passed", Record.string)
        opened = try wire.string("opened")
        download = try wire.string("download")
        errors = try wire.items("errors", Record.string)
        closed = try wire.bool("closed") ?? false
        unrelated = try wire.int("unrelated") ?? 0
        self.wire = wire.fields
        try validate(wire)
    }
}

/// The result of find.
struct Found: Sendable, Hashable {
    let count: Int
    let nodes: [Node]
    let text: String
}

extension Found: Decoded {
    init(_ wire: Record) throws {
        count = try wire.required("count", Record.int)
        nodes = try wire.items("nodes", Record.decoded)
        text = try wire.string("text") ?? ""
        try validate(wire)
    }
}

/// The main content of a page, or one part of it.
public struct PageContent: Sendable, Hashable {
    /// Markdown. It is the page's untrusted text.
    public let text: String
    /// The document's title.
    public let title: String
    /// How many characters come after this part.
    public let leftOut: Int
    /// The cursor for the next part.
    public let nextCursor: String?
}

extension PageContent: Decoded {
    init(_ wire: Record) throws {
        text = try wire.required("text", Record.string)
        title = try wire.string("title") ?? ""
        leftOut = try wire.required("leftOut", Record.int)
        nextCursor = try wire.string("nextCursor")
        try validate(wire)
    }
}

/// What an observer pushes, and an item of a poll's messages.
struct Message: Sendable, Hashable {
    let observerId: JSON
    let seq: Int
    let mutationCount: Int
    /// Milliseconds since 1970.
    let changedAt: Double?
    let url: String?
    let changes: [Change]
    let text: String
    /// With includePageText: the whole page after these changes.
    let pageText: String?
    /// With joins: the frames of other origins after these changes.
    let frames: [Slot]
    let overflow: Bool
}

extension Message: Decoded {
    init(_ wire: Record) throws {
        observerId = try wire.required("observerId", Record.id)
        seq = try wire.required("seq", Record.int)
        mutationCount = try wire.int("mutationCount") ?? 0
        changedAt = try wire.number("changedAt")
        url = try wire.string("url")
        changes = try wire.items("changes", Record.decoded)
        text = try wire.string("text") ?? ""
        pageText = try wire.string("pageText")
        frames = try wire.items("frames", Record.decoded)
        overflow = try wire.bool("overflow") ?? false
        try validate(wire)
    }
}

/// Where a frame of another origin is in its parent.
struct Slot: Sendable, Hashable {
    /// The ref of the frame's element.
    let ref: String
    /// How each ref and cursor from the frame begins.
    let refPrefix: String
    /// To be sent with each call in the frame.
    let placement: String
    /// A selector for each frame element on the way, in its own document.
    let route: [String]
    /// What the method frames gives as `place` in that frame.
    let place: String
    /// The element's line in the text format, up to its ref.
    let line: String
    /// The element's place in the tree of this result.
    let path: [Int]
    let isTarget: Bool
}

extension Slot: Decoded {
    init(_ wire: Record) throws {
        ref = try wire.required("ref", Record.string)
        refPrefix = try wire.required("refPrefix", Record.string)
        placement = try wire.required("placement", Record.string)
        route = try wire.items("route", Record.string)
        place = try wire.string("place") ?? ""
        line = try wire.string("line") ?? ""
        path = try wire.items("path", Record.int)
        isTarget = try wire.bool("isTarget") ?? false
        try validate(wire)
    }
}

/// A tool's reply before the host escapes it. Only `page` may hold the page's words.
struct ToolReply: Sendable, Hashable {
    let head: String
    let page: String
    let note: String
    let failed: Bool
    /// After an action: why a batch must not go on.
    let surprise: String
}

extension ToolReply: Decoded {
    init(_ wire: Record) throws {
        head = try wire.required("head", Record.string)
        page = try wire.string("page") ?? ""
        note = try wire.string("note") ?? ""
        failed = try wire.bool("failed") ?? false
        surprise = try wire.string("surprise") ?? ""
        try validate(wire)
    }
}
