/// An action that a model has asked for, and that has not been done yet.
public struct Proposal: Sendable, Hashable {
    public let tool: String
    /// As JSON.
    public let arguments: String
    /// One line for a person, such as `click button "Pay"`. Its words come from the page.
    public let summary: String
    /// Of the document that holds the target or, for `navigate`, of the page to open.
    public let url: String
    /// `pay`, `delete`, `send`, `submit` or `confirm`, if the action looks like one of those.
    public let guess: String?
}

/// What the app's owner decides about a model's tools.
public struct ToolOptions: Sendable {
    public var profile: ToolProfile
    /// Each action says what it would do, and does nothing.
    public var dryRun: Bool
    /// A call that leads to a new page answers with the start of that page.
    public var firstScreen: Bool
    /// It is asked before each action that `rule` picks. The tool's call waits for its answer.
    public var confirm: (@MainActor @Sendable (Proposal) async -> Bool)?
    /// By default, the actions that have a `guess`.
    public var rule: @Sendable (Proposal) -> Bool = { $0.guess != nil }

    public init(
        profile: ToolProfile = .full, dryRun: Bool = false, firstScreen: Bool = true,
        confirm: (@MainActor @Sendable (Proposal) async -> Bool)? = nil
    ) {
        self.profile = profile
        self.dryRun = dryRun
        self.firstScreen = firstScreen
        self.confirm = confirm
    }
}
