// Generated from protocol/ by `make generate`. Do not edit.
package dev.axbridge

import dev.axbridge.core.*
import dev.axbridge.wire.word

/** How much of the page to keep. */
public enum class Mode {
    FULL,
    COMPACT,
    INTERACTIVE,
}

/** A JSON tree, or lines of text for a model. */
public enum class Format {
    JSON,
    TEXT,
}

// No option is a constructor's argument, so that a new one breaks no compiled caller.

/** What a snapshot holds: `SnapshotOptions { mode = Mode.FULL }`. Java uses the setters. */
public class SnapshotOptions() : Cloneable {
    /** How much of the page to keep. */
    public var mode: Mode = Mode.COMPACT

    /** A JSON tree, or lines of text for a model. */
    public var format: Format = Format.JSON

    /** Give each node's box. */
    public var includeBounds: Boolean = false

    /** Give colours, the shapes of an SVG, and icons. */
    public var includeAppearance: Boolean = false

    /** Give each plain text's box. */
    public var includeTextBounds: Boolean = false

    /** Give id, href, type, role, alt, title, aria-&#42; and data-&#42;. */
    public var includeAttributes: Boolean = false

    /** Give each node's CSS selector and XPath. */
    public var includeSelectors: Boolean = false

    /** Keep hidden elements, marked hidden. */
    public var includeHidden: Boolean = false

    /** Show link targets in the text format. */
    public var includeUrls: Boolean = false

    /** Keep plain text. */
    public var includeTextNodes: Boolean = true

    /** List the options of each select. */
    public var includeSelectOptions: Boolean = true

    /** Drop custom elements that only wrap others. */
    public var pruneCustomElementWrappers: Boolean = true

    /** Drop what looks like advertising. */
    public var excludeLikelyAds: Boolean = false

    /** Drop menus, sidebars and footers. */
    public var excludeLikelyBoilerplate: Boolean = false

    /** Keep only what is on the screen. */
    public var viewportOnly: Boolean = false

    /** Shorten longer strings; 0 means no limit. */
    public var maxTextLength: Int = 240

    /** The most characters of text or JSON. */
    public var maxChars: Int? = null

    /** The most nodes in one reply. */
    public var maxNodes: Int = 100000

    /** Read only this element: a selector or a ref. */
    public var root: String? = null

    /** Read on from the nextCursor of a reply that a budget cut. */
    public var cursor: String? = null

    /** A selector for more elements to treat as secret. */
    public var redact: List<String> = emptyList()

    /** A selector for fields to show although they look secret. */
    public var reveal: List<String> = emptyList()

    public constructor(set: SnapshotOptions.() -> Unit) : this() {
        set()
    }

    @JvmOverloads
    public fun copy(set: SnapshotOptions.() -> Unit = {}): SnapshotOptions = (clone() as SnapshotOptions).apply(set)

    internal fun toWire(): Params =
        mapOf(
            "mode" to mode.word,
            "format" to format.word,
            "includeBounds" to includeBounds,
            "includeAppearance" to includeAppearance,
            "includeTextBounds" to includeTextBounds,
            "includeAttributes" to includeAttributes,
            "includeSelectors" to includeSelectors,
            "includeHidden" to includeHidden,
            "includeUrls" to includeUrls,
            "includeTextNodes" to includeTextNodes,
            "includeSelectOptions" to includeSelectOptions,
            "pruneCustomElementWrappers" to pruneCustomElementWrappers,
            "excludeLikelyAds" to excludeLikelyAds,
            "excludeLikelyBoilerplate" to excludeLikelyBoilerplate,
            "viewportOnly" to viewportOnly,
            "maxTextLength" to atLeast(0, "maxTextLength", maxTextLength),
            "maxChars" to maxChars?.let { atLeast(1, "maxChars", it) },
            "maxNodes" to atLeast(1, "maxNodes", maxNodes),
            "root" to root?.let { notBlank("root", it) },
            "cursor" to cursor?.let { notBlank("cursor", it) },
            "redact" to redact.map { notBlank("redact", it) },
            "reveal" to reveal.map { notBlank("reveal", it) },
            "includeTree" to (format == Format.TEXT),
        )
}

/** What an observer reads, and how soon it reports. */
public class ObserveOptions() {
    public var snapshot: SnapshotOptions = SnapshotOptions()

    /** An observer reports once the page has been quiet this long. */
    public var debounceMs: Int = 50

    /** An observer reports after this long even on a busy page. */
    public var maxWaitMs: Int = 500

    public constructor(set: ObserveOptions.() -> Unit) : this() {
        set()
    }

    internal fun copy(): ObserveOptions =
        ObserveOptions().also {
            it.snapshot = snapshot.copy()
            it.debounceMs = debounceMs
            it.maxWaitMs = maxWaitMs
        }

    internal fun toWire(): Params =
        snapshot.toWire() + mapOf(
            "debounceMs" to atLeast(0, "debounceMs", debounceMs),
            "maxWaitMs" to atLeast(0, "maxWaitMs", maxWaitMs),
        )
}

/** What holds for every call of one bridge. */
public class BridgeOptions() {
    /** The longest wait for a round trip or a page load. */
    public var timeoutMs: Int = 30_000

    /** What these selectors match stays secret in every call. */
    public var redact: List<String> = emptyList()

    /** The fields that these selectors match are shown although they look secret. */
    public var reveal: List<String> = emptyList()

    /** What `fillSecret`, `typeSecret` and a model can enter by name. */
    public var secrets: Map<String, Secret> = emptyMap()

    /** Frames on these origins join the tree, in pages that load from now on. It needs [WebViewSupport.frames]. */
    public var frameOrigins: Set<String> = emptySet()

    /** Run the early script in each page and frame that may be read, from the next one on. */
    public var early: Boolean = false

    /**
     * Keep the runtime out of the page's reach, from the next page on. It needs [WebViewSupport.isolatedWorld].
     * Null means yes if [AxBridge.attach] is given a WebView that has no page yet.
     */
    public var isolatedWorld: Boolean? = null

    /** If given, no outcome comes before this much quiet. */
    public var quietMs: Int = 200
        set(value) {
            field = value
            given += "quietMs"
        }

    /** The longest wait for a page to settle. */
    public var limitMs: Int = 2000
        set(value) {
            field = value
            given += "limitMs"
        }

    // The runtime tells an option that was given from its default.
    private val given = HashSet<String>()

    public constructor(set: BridgeOptions.() -> Unit) : this() {
        set()
    }

    internal fun settling(): Params =
        mapOf(
            "quietMs" to atLeast(0, "quietMs", quietMs),
            "limitMs" to atLeast(0, "limitMs", limitMs),
        ).filterKeys { it in given }
}
