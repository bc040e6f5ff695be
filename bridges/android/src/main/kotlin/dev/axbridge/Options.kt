package dev.axbridge

import dev.axbridge.core.atLeast
import dev.axbridge.core.notBlank
import dev.axbridge.wire.word

public enum class Mode {
    FULL,
    COMPACT,
    INTERACTIVE,
}

/** With [TEXT], a snapshot has `text` as well as its tree. */
public enum class Format {
    JSON,
    TEXT,
}

// No option is a constructor's argument, so that a new one breaks no compiled caller.

/** What a snapshot holds: `SnapshotOptions { mode = Mode.FULL }`. Java uses the setters. */
public class SnapshotOptions() : Cloneable {
    public var mode: Mode = Mode.COMPACT
    public var format: Format = Format.JSON
    public var includeBounds: Boolean = false
    public var includeAttributes: Boolean = false
    public var includeSelectors: Boolean = false
    public var includeHidden: Boolean = false
    public var includeUrls: Boolean = false
    public var includeTextNodes: Boolean = true
    public var includeSelectOptions: Boolean = true
    public var pruneCustomElementWrappers: Boolean = true
    public var excludeLikelyAds: Boolean = false
    public var excludeLikelyBoilerplate: Boolean = false
    public var viewportOnly: Boolean = false
    public var maxTextLength: Int = 240
    public var maxChars: Int? = null
    public var maxNodes: Int = 100_000
    public var root: String? = null
    public var cursor: String? = null
    public var redact: List<String> = emptyList()

    public constructor(set: SnapshotOptions.() -> Unit) : this() {
        set()
    }

    @JvmOverloads
    public fun copy(set: SnapshotOptions.() -> Unit = {}): SnapshotOptions = (clone() as SnapshotOptions).apply(set)

    internal fun toWire(): Map<String, Any?> =
        mapOf(
            "mode" to mode.word,
            "format" to format.word,
            "includeTree" to (format == Format.TEXT),
            "includeBounds" to includeBounds,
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
        )
}

/** An observer reports once the page has rested for [debounceMs], or after [maxWaitMs] if it never does. */
public class ObserveOptions() {
    public var snapshot: SnapshotOptions = SnapshotOptions()
    public var debounceMs: Int = 50
    public var maxWaitMs: Int = 500

    public constructor(set: ObserveOptions.() -> Unit) : this() {
        set()
    }

    internal fun toWire(): Map<String, Any?> =
        snapshot.toWire() +
            mapOf(
                "debounceMs" to atLeast(0, "debounceMs", debounceMs),
                "maxWaitMs" to atLeast(0, "maxWaitMs", maxWaitMs),
            )
}

/**
 * [timeoutMs] bounds each round trip and page load. An action reports once the page has been quiet for [quietMs], or
 * after [limitMs]. What the selectors in [redact] match stays secret in every call.
 */
public class BridgeOptions() {
    public var timeoutMs: Int = 30_000
    public var quietMs: Int = 200
    public var limitMs: Int = 2_000
    public var redact: List<String> = emptyList()

    public constructor(set: BridgeOptions.() -> Unit) : this() {
        set()
    }
}
