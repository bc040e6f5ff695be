public enum Mode: String, Sendable, CaseIterable {
    case full, compact, interactive
}

public enum Format: String, Sendable, CaseIterable {
    case json, text
}

/// See docs/snapshots.md. A call with a bad value names it in a `bad_request` error.
public struct SnapshotOptions: Sendable, Hashable {
    public var mode: Mode
    public var format: Format
    public var includeBounds: Bool
    public var includeAttributes: Bool
    public var includeSelectors: Bool
    public var includeHidden: Bool
    public var includeUrls: Bool
    public var includeTextNodes: Bool
    public var includeSelectOptions: Bool
    public var pruneCustomElementWrappers: Bool
    public var excludeLikelyAds: Bool
    public var excludeLikelyBoilerplate: Bool
    public var viewportOnly: Bool
    public var maxTextLength: Int
    public var maxChars: Int?
    public var maxNodes: Int
    public var root: String?
    public var cursor: String?
    public var redact: [String]

    public init(
        mode: Mode = .compact,
        format: Format = .json,
        includeBounds: Bool = false,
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
        redact: [String] = []
    ) {
        self.mode = mode
        self.format = format
        self.includeBounds = includeBounds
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
    }

    func params() throws -> Params {
        try checkRange(["maxTextLength": maxTextLength], from: 0)
        try checkRange(["maxChars": maxChars, "maxNodes": maxNodes], from: 1)
        let all: [String: JSON?] = [
            "mode": .string(mode.rawValue),
            "format": .string(format.rawValue),
            "includeBounds": .bool(includeBounds),
            "includeAttributes": .bool(includeAttributes),
            "includeSelectors": .bool(includeSelectors),
            "includeHidden": .bool(includeHidden),
            "includeUrls": .bool(includeUrls),
            "includeTextNodes": .bool(includeTextNodes),
            "includeSelectOptions": .bool(includeSelectOptions),
            "pruneCustomElementWrappers": .bool(pruneCustomElementWrappers),
            "excludeLikelyAds": .bool(excludeLikelyAds),
            "excludeLikelyBoilerplate": .bool(excludeLikelyBoilerplate),
            "viewportOnly": .bool(viewportOnly),
            "maxTextLength": .int(maxTextLength),
            "maxChars": maxChars.map(JSON.int),
            "maxNodes": .int(maxNodes),
            "root": root.map(JSON.string),
            "cursor": cursor.map(JSON.string),
            "redact": .array(redact.map(JSON.string)),
            "includeTree": format == .text ? .bool(true) : nil,
        ]
        return all.compactMapValues { $0 }
    }
}
