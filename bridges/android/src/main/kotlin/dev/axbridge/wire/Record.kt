package dev.axbridge.wire

import dev.axbridge.Tristate
import dev.axbridge.excerpt
import dev.axbridge.malformed

/** An untrusted JSON object. Each getter gives null for a missing key, and fails on a value of the wrong type. */
internal class Record(val fields: Map<*, *>) {
    operator fun contains(key: String): Boolean = fields.containsKey(key)

    fun text(key: String): String? = get(key, "a string") { it as? String }

    fun flag(key: String): Boolean? = get(key, "a boolean") { it as? Boolean }

    fun whole(key: String): Long? = get(key, "a whole number") { it as? Long }

    fun count(key: String): Int? = get(key, "a count", ::asCount)

    fun number(key: String): Double? = get(key, "a number") { (it as? Number)?.toDouble() }

    fun integer(key: String): Int? = number(key)?.toInt()

    fun id(key: String): Any? = get(key, "an id") { it.takeIf { id -> id is String || id is Long } }

    /** `"true"` for true, and null for false. */
    fun word(key: String): String? =
        get(key, "a boolean or a string") { it as? String ?: (it as? Boolean)?.toString() }?.takeIf { it != "false" }

    fun tristate(key: String): Tristate? = word(key)?.let { if (it == "mixed") Tristate.MIXED else Tristate.ON }

    fun map(key: String): Map<String, String>? =
        record(key)?.run { fields.keys.associate { "$it" to need("$it", Record::text) } }

    fun texts(key: String): List<String>? = list(key, "a list of strings") { it as? String }

    fun record(key: String): Record? = get(key, "an object", ::asRecord)

    fun records(key: String): List<Record> = list(key, "a list of objects", ::asRecord).orEmpty()

    fun counts(key: String): List<Int>? = list(key, "a list of counts", ::asCount)

    inline fun <reified T : Enum<T>> choice(key: String): T {
        val given = need(key, Record::text)
        return enumValues<T>().find { it.word == given } ?: throw malformed("the $key is ${excerpt(given)}")
    }

    fun <T : Any> need(key: String, getter: Record.(String) -> T?): T = getter(key) ?: throw malformed("it has no $key")

    fun changed(vararg put: Pair<String, Any?>): Record =
        Record(
            LinkedHashMap<Any?, Any?>(fields).apply {
                for ((key, value) in put) if (value == null) remove(key) else put(key, value)
            },
        )

    fun toJson(): String = writeJson(fields)

    private fun <T : Any> list(key: String, wanted: String, read: (Any?) -> T?): List<T>? =
        get(key, wanted) { list -> (list as? List<*>)?.map { read(it) ?: return@get null } }

    private inline fun <T : Any> get(key: String, wanted: String, read: (Any?) -> T?): T? =
        if (key in this) read(fields[key]) ?: throw malformed("${excerpt(key)} is not $wanted") else null

    companion object {
        val EMPTY = Record(emptyMap<String, Any>())
    }
}

/** As the wire writes it. */
internal val Enum<*>.word: String
    get() = name.lowercase()

internal fun asRecord(value: Any?): Record? = (value as? Map<*, *>)?.let(::Record)

private fun asCount(value: Any?): Int? = (value as? Long)?.takeIf { it in 0..Int.MAX_VALUE }?.toInt()
