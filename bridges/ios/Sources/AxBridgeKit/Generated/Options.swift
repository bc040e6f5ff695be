// Generated from protocol/ by `make generate`. Do not edit.

import Foundation

/// How much of the page to keep.
public enum Mode: String, Sendable, CaseIterable {
    case full
    case compact
    case interactive
}

/// A JSON tree, or lines of text for a model.
public enum Format: String, Sendable, CaseIterable {
    case json
    case text
}

/// See docs/reference/snapshots.md. A call with a bad value names it in a `bad_request` error.
public struct SnapshotOptions: Sendable, Hashable {
    /// How much of the page to keep.
    public var mode: Mode
    /// A JSON tree, or lines of text for a model.
    public var format: Format
    /// Give each node's box.
    public var includeBounds: Bool
    /// Give colours, the shapes of an SVG, and icons.
    public var includeAppearance: Bool
    /// Give each plain text's box.
    public var includeTextBounds: Bool
    /// Give id, href, type, role, alt, title, aria-* and data-*.
    public var includeAttributes: Bool
    /// Give each node's CSS selector and XPath.
    public var includeSelectors: Bool
    /// Keep hidden elements, marked hidden.
    public var includeHidden: Bool
    /// Show link targets in the text format.
    public var includeUrls: Bool
    /// Keep plain text.
    public var includeTextNodes: Bool
    /// List the options of each select.
    public var includeSelectOptions: Bool
    /// Drop custom elements that only wrap others.
    public var pruneCustomElementWrappers: Bool
    /// Drop what looks like advertising.
    public var excludeLikelyAds: Bool
    /// Drop menus, sidebars and footers.
    public var excludeLikelyBoilerplate: Bool
    /// Keep only what is on the screen.
    public var viewportOnly: Bool
    /// Shorten longer strings; 0 means no limit.
    public var maxTextLength: Int
    /// The most characters of text or JSON.
    public var maxChars: Int?
    /// The most nodes in one reply.
    public var maxNodes: Int
    /// Read only this element: a selector or a ref.
    public var root: String?
    /// Read on from the nextCursor of a reply that a budget cut.
    public var cursor: String?
    /// A selector for more elements to treat as secret.
    public var redact: [String]
    /// A selector for fields to show although they look secret.
    public var reveal: [String]

    public init(
        mode: Mode = .compact,
        format: Format = .json,
        includeBounds: Bool = false,
        includeAppearance: Bool = false,
        includeTextBounds: Bool = false,
        includeAttributes: Bool = false,
        includeSelectors: Bool = false,
        includeHidden: Bool = false,
        includeUrls: Bool = false,
        includeTextNodes: Bool = true,
        includeSelectOptions: Bool = true,
        pruneCustomElementWrappers: Bool = true,
        excludeLikelyAds: Bool = false,
        excludeLikelyBoilerplate: Bool = false,
        viewportOnly: Bool = false,
        maxTextLength: Int = 240,
        maxChars: Int? = nil,
        maxNodes: Int = 100_000,
        root: String? = nil,
        cursor: String? = nil,
        redact: [String] = [],
        reveal: [String] = []
    ) {
        self.mode = mode
        self.format = format
        self.includeBounds = includeBounds
        self.includeAppearance = includeAppearance
        self.includeTextBounds = includeTextBounds
        self.includeAttributes = includeAttributes
        self.includeSelectors = includeSelectors
        self.includeHidden = includeHidden
        self.includeUrls = includeUrls
        self.includeTextNodes = includeTextNodes
        self.includeSelectOptions = includeSelectOptions
        self.pruneCustomElementWrappers = pruneCustomElementWrappers
        self.excludeLikelyAds = excludeLikelyAds
        self.excludeLikelyBoilerplate = excludeLikelyBoilerplate
        self.viewportOnly = viewportOnly
        self.maxTextLength = maxTextLength
        self.maxChars = maxChars
        self.maxNodes = maxNodes
        self.root = root
        self.cursor = cursor
        self.redact = redact
        self.reveal = reveal
    }

    func params() throws -> Params {
        try checkRange("maxTextLength", maxTextLength, from: 0)
        try checkRange("maxChars", maxChars, from: 1)
        try checkRange("maxNodes", maxNodes, from: 1)
        var params = Params()
        params["mode"] = mode.rawValue.json
        params["format"] = format.rawValue.json
        params["includeBounds"] = includeBounds.json
        params["includeAppearance"] = includeAppearance.json
        params["includeTextBounds"] = includeTextBounds.json
        params["includeAttributes"] = includeAttributes.json
        params["includeSelectors"] = includeSelectors.json
        params["includeHidden"] = includeHidden.json
        params["includeUrls"] = includeUrls.json
        params["includeTextNodes"] = includeTextNodes.json
        params["includeSelectOptions"] = includeSelectOptions.json
        params["pruneCustomElementWrappers"] = pruneCustomElementWrappers.json
        params["excludeLikelyAds"] = excludeLikelyAds.json
        params["excludeLikelyBoilerplate"] = excludeLikelyBoilerplate.json
        params["viewportOnly"] = viewportOnly.json
        params["maxTextLength"] = maxTextLength.json
        params["maxChars"] = maxChars?.json
        params["maxNodes"] = maxNodes.json
        params["root"] = root?.json
        params["cursor"] = cursor?.json
        params["redact"] = redact.json
        params["reveal"] = reveal.json
        return params
    }
}

public struct BridgeOptions: Sendable {
    /// The longest that one round trip to the page, or one page load, may take.
    public var timeout: TimeInterval
    /// If given, no outcome comes before this much quiet.
    public var quietMs: Int {
        didSet { given.insert("quietMs") }
    }
    /// The longest wait for a page to settle.
    public var limitMs: Int {
        didSet { given.insert("limitMs") }
    }
    /// Selectors of elements to treat as secret in every call.
    public var redact: [String]
    /// Selectors of fields to show although they look secret.
    public var reveal: [String]
    /// What `fill(_:secret:)`, `type(_:secret:)` and a model can enter by name.
    public var secrets: [String: Secret]
    /// The runtime tells an option that was given from its default.
    private var given: Set<String> = []

    public init(
        timeout: TimeInterval = 30,
        quietMs: Int? = nil,
        limitMs: Int? = nil,
        redact: [String] = [],
        reveal: [String] = [],
        secrets: [String: Secret] = [:]
    ) {
        self.timeout = timeout
        self.quietMs = quietMs ?? 200
        self.limitMs = limitMs ?? 2000
        self.redact = redact
        self.reveal = reveal
        self.secrets = secrets
        if quietMs != nil { given.insert("quietMs") }
        if limitMs != nil { given.insert("limitMs") }
    }

    /// What goes with each action.
    func settling() throws -> Params {
        try checkRange("quietMs", quietMs, from: 0)
        try checkRange("limitMs", limitMs, from: 0)
        var params = Params()
        params["quietMs"] = quietMs.json
        params["limitMs"] = limitMs.json
        return params.filter { given.contains($0.key) }
    }
}

extension BridgeOptions: CustomReflectable {
    /// The options print as their public values alone.
    public var customMirror: Mirror {
        let values: KeyValuePairs<String, Any> = [
            "timeout": timeout,
            "quietMs": quietMs,
            "limitMs": limitMs,
            "redact": redact,
            "reveal": reveal,
            "secrets": secrets,
        ]
        return Mirror(self, children: values, displayStyle: .struct)
    }
}

extension AxBridge {
    /// Reports the page's changes, across navigations.
    /// - Parameter debounceMs: An observer reports once the page has been quiet this long.
    /// - Parameter maxWaitMs: An observer reports after this long even on a busy page.
    public func observe(
        _ options: SnapshotOptions = .init(),
        debounceMs: Int = 50,
        maxWaitMs: Int = 500
    ) async throws -> Observer {
        try checkRange("debounceMs", debounceMs, from: 0)
        try checkRange("maxWaitMs", maxWaitMs, from: 0)
        var params = Params()
        params["debounceMs"] = debounceMs.json
        params["maxWaitMs"] = maxWaitMs.json
        return try await Observer(session: session, params: options.paramsWithTree().merged(params))
    }
}
