package dev.axbridge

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

/** What a snapshot holds. Java starts from `new SnapshotOptions()` and uses the setters. */
public data class SnapshotOptions(
    var mode: Mode = Mode.COMPACT,
    var format: Format = Format.JSON,
    var includeBounds: Boolean = false,
    var includeAttributes: Boolean = false,
    var includeSelectors: Boolean = false,
    var includeHidden: Boolean = false,
    var includeUrls: Boolean = false,
    var includeTextNodes: Boolean = true,
    var includeSelectOptions: Boolean = true,
    var pruneCustomElementWrappers: Boolean = true,
    var excludeLikelyAds: Boolean = false,
    var excludeLikelyBoilerplate: Boolean = false,
    var viewportOnly: Boolean = false,
    var maxTextLength: Int = 240,
    var maxChars: Int? = null,
    var maxNodes: Int = 100_000,
    var root: String? = null,
    var cursor: String? = null,
    var redact: List<String> = emptyList(),
) {
    internal fun toWire(): Map<String, Any?> =
        mapOf(
            "mode" to mode.wire,
            "format" to format.wire,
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
public data class ObserveOptions(
    var snapshot: SnapshotOptions = SnapshotOptions(),
    var debounceMs: Int = 50,
    var maxWaitMs: Int = 500,
) {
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
public data class BridgeOptions(
    var timeoutMs: Int = 30_000,
    var quietMs: Int = 200,
    var limitMs: Int = 2_000,
    var redact: List<String> = emptyList(),
)

internal fun atLeast(least: Int, name: String, value: Int): Int =
    if (value >= least) value else throw badRequest("$name must be $least or more, not $value")

internal fun notBlank(name: String, value: String): String = value.ifBlank {
    throw badRequest("$name must not be blank")
}
