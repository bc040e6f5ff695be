package dev.axbridge.wire

import dev.axbridge.BridgeException
import dev.axbridge.Dispatched
import dev.axbridge.excerpt
import dev.axbridge.malformed

private const val WIRE_VERSION = 1L
private const val MAX_REPLY_LENGTH = 64 * 1024 * 1024

/** An untrusted JSON object. Each getter gives null for a missing key, and fails on a value of the wrong type. */
internal class Record(val fields: Map<*, *>) {
    operator fun contains(key: String): Boolean = fields.containsKey(key)

    fun text(key: String): String? = get(key, "a string") { it as? String }

    fun flag(key: String): Boolean? = get(key, "a boolean") { it as? Boolean }

    fun whole(key: String): Long? = get(key, "a whole number") { it as? Long }

    fun count(key: String): Int? = get(key, "a count", ::asCount)

    fun number(key: String): Double? = get(key, "a number") { (it as? Number)?.toDouble()?.takeIf(Double::isFinite) }

    fun id(key: String): Any? = get(key, "an id") { it.takeIf { id -> id is String || id is Long } }

    /** `"true"` for true, and null for false. */
    fun word(key: String): String? =
        get(key, "a boolean or a string") { it as? String ?: (it as? Boolean)?.toString() }?.takeIf { it != "false" }

    fun record(key: String): Record? = get(key, "an object", ::asRecord)

    fun records(key: String): List<Record> = list(key, "a list of objects", ::asRecord).orEmpty()

    fun counts(key: String): List<Int>? = list(key, "a list of counts", ::asCount)

    fun <T : Any> need(key: String, getter: Record.(String) -> T?): T = getter(key) ?: throw malformed("it has no $key")

    fun changed(vararg put: Pair<String, Any?>): Record =
        Record(
            LinkedHashMap<Any?, Any?>(fields).apply {
                for ((key, value) in put) if (value == null) remove(key) else put(key, value)
            }
        )

    fun toJson(): String = writeJson(fields)

    private fun <T : Any> list(key: String, wanted: String, read: (Any?) -> T?): List<T>? =
        get(key, wanted) { list -> (list as? List<*>)?.map { read(it) ?: return@get null } }

    private inline fun <T : Any> get(key: String, wanted: String, read: (Any?) -> T?): T? =
        if (key in this) read(fields[key]) ?: throw malformed("${excerpt(key)} is not $wanted") else null
}

private fun asRecord(value: Any?): Record? = (value as? Map<*, *>)?.let(::Record)

private fun asCount(value: Any?): Int? = (value as? Long)?.takeIf { it in 0..Int.MAX_VALUE }?.toInt()

/** The `result` of any method's reply, Android's doubly encoded form included. An error reply is thrown. */
internal fun decodeResult(raw: String?): Record {
    if (raw != null && raw.length > MAX_REPLY_LENGTH) {
        throw BridgeException("limit", "the reply is longer than $MAX_REPLY_LENGTH characters; set maxChars or root")
    }
    val value =
        raw?.let { parseJson(it.removePrefix("\ufeff")) }.let { if (it is String) parseJson(it) else it }
            ?: throw BridgeException(
                "no_reply",
                "the reply is null: JavaScript is off, or the page went away meanwhile",
            )
    val message = asRecord(value) ?: throw malformed("it is not an axbridge message")
    val version = message.need("v", Record::whole)
    if (version != WIRE_VERSION) {
        throw BridgeException("unsupported", "the reply has wire version $version, not $WIRE_VERSION")
    }
    if (message.need("ok", Record::flag)) return message.need("result", Record::record)
    val error = message.need("error", Record::record)
    val dispatched =
        when (error.text("dispatched")) {
            null -> null
            "yes" -> Dispatched.YES
            "no" -> Dispatched.NO
            else -> Dispatched.UNKNOWN
        }
    throw BridgeException(error.need("code", Record::text), error.need("message", Record::text), dispatched)
}
