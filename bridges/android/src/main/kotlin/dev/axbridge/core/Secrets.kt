package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.BridgeOptions
import dev.axbridge.Secret
import dev.axbridge.badRequest
import dev.axbridge.excerpt
import dev.axbridge.wire.KEYWORD_KEY
import dev.axbridge.wire.Record

private const val MAX_FILLED = 200
private const val CODE_LENGTH = 6

/** The host's part in keeping secrets: those that have a name, and those that must stay hidden on later pages. */
internal class Secrets(options: BridgeOptions) {
    /** [home] is the document whose runtime hides it, and can reveal it. */
    private class Filled(val copies: Copies, val home: String?)

    val redact = options.redact.map { notBlank("redact", it) }
    private val reveal = options.reveal.map { notBlank("reveal", it) }
    private val named = options.secrets.toMap()
    private val alwaysHidden = named.values.map { Copies(it.value) }
    private val filled = LinkedHashMap<String, Filled>()
    private var typed = ""

    val isEmpty: Boolean
        get() = named.isEmpty() && filled.isEmpty()

    /** Naming one more secret must not reveal those that the bridge was told to keep. */
    fun addedTo(params: Params): Params =
        params +
            ("redact" to (redact + (params["redact"] as? List<*>).orEmpty()).ifEmpty { null }) +
            ("reveal" to (params["reveal"] as? List<*>).orEmpty().ifEmpty { reveal }.ifEmpty { null })

    fun named(name: Any): Secret =
        named[name]
            ?: throw badRequest(
                "there is no secret ${excerpt("$name")}. Secrets: ${named.keys.joinToString().ifEmpty { "none" }}",
            )

    /** A secret may be typed in parts, or filled one box at a time, so the parts also count as a whole. */
    fun remember(text: String, documentId: String?, adds: Boolean) {
        if (text.length == 1 && typed.length < CODE_LENGTH) filled.remove(typed)
        typed = if (adds || text.length == 1) typed + text else text
        for (value in setOf(text, typed)) filled[value] = Filled(Copies(value), documentId)
        while (filled.size > MAX_FILLED) filled.remove(filled.keys.first())
    }

    /** The values are never sent to a later page, so only the host can do this. */
    fun scrubbed(result: Record): Record {
        val copies = copiesOutside(result.text("documentId").orEmpty()).ifEmpty { return result }
        fun scrub(key: Any?, value: Any?): Any? =
            when (value) {
                is String -> if (KEYWORD_KEY.matches("$key")) value else copies.hide(value)
                is Map<*, *> -> value.mapValues { scrub(it.key, it.value) }
                is List<*> -> value.map { scrub(null, it) }
                else -> value
            }
        return Record(scrub(null, result.fields) as Map<*, *>)
    }

    fun scrubbed(error: BridgeException): BridgeException {
        val message = hide(error.message)
        return if (message == error.message) error else BridgeException(error.code, message, error.dispatched)
    }

    fun hide(text: String): String = copiesOutside("").hide(text)

    private fun copiesOutside(documentId: String) =
        alwaysHidden + filled.values.filter { it.home != documentId }.map { it.copies }
}
