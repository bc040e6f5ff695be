package dev.axbridge.core

import dev.axbridge.badRequest
import dev.axbridge.excerpt
import dev.axbridge.wire.writeJson

private val WEB = Regex("(https?)://([a-z0-9._-]+|\\[[0-9a-f:]+\\])(?::([0-9]{1,5}))?(?=[/?#]|$)")
private val DEFAULT_PORTS = mapOf("http" to 80, "https" to 443)

/** As `location.origin` writes it. Null for an address that parsers could disagree on, such as one with a user name. */
internal fun originOf(url: String): String? {
    val lower = url.lowercase()
    if (lower.startsWith("file://")) return "file://"
    if (lower == "about:blank" || lower.startsWith("data:")) return "null"
    val (scheme, host, digits) = WEB.matchAt(lower, 0)?.destructured ?: return null
    val port = digits.toIntOrNull()?.takeIf { it != DEFAULT_PORTS[scheme] }
    return "$scheme://$host${if (port == null) "" else ":$port"}"
}

/** Null unless the text is an `http` or `https` origin and no more. */
internal fun webOriginOf(text: String): String? =
    originOf(text)?.takeIf { WEB.matches(text.lowercase().removeSuffix("/")) }

internal class Origins(given: Set<String>, frameOrigins: Set<String> = emptySet()) {
    private val allowed = given.map(::checked).ifEmpty { throw badRequest("allowedOrigins must not be empty") }
    val any = "*" in allowed

    /** `*` is not enough to let a model open files. */
    val namesFiles = "file://" in allowed

    /** The allowed origins as androidx.webkit's rules, which have no word for a page without an origin. */
    val rules = allowed.toSet() - "null"

    val frames = frameOrigins.mapTo(LinkedHashSet()) {
        webOriginOf(it)
            ?: throw badRequest("frameOrigins takes an origin such as https://pay.example, not ${excerpt(it)}")
    }

    fun allows(url: String): Boolean = any || originOf(url) in allowed

    /**
     * The script itself checks, so no navigation can come between the check and the work. A page can replace neither
     * `location` nor `===`, and never sees the branch that is not taken.
     */
    fun guard(script: String): String =
        if (any) script else "(${allowed.joinToString("||", transform = ::test)}?$script:$DENIED)"

    // The standard leaves a file's origin to the engine.
    private fun test(origin: String) =
        if (origin == "file://") "location.protocol===\"file:\"" else "location.origin===${writeJson(origin)}"

    private fun checked(entry: String): String {
        if (entry in setOf("*", "null", "file://")) return entry
        return webOriginOf(entry)
            ?: throw badRequest(
                "allowedOrigins takes an origin such as https://shop.example, file:// or *, not ${excerpt(entry)}",
            )
    }
}

private val DENIED = errorLiteral("origin_denied", "the page's origin is not in allowedOrigins")

/** A JavaScript string that holds an error reply. */
internal fun errorLiteral(code: String, message: String): String =
    writeJson(writeJson(mapOf("v" to 1, "ok" to false, "error" to mapOf("code" to code, "message" to message))))
