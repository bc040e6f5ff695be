package dev.axbridge.tools

import dev.axbridge.badRequest
import dev.axbridge.core.unless
import dev.axbridge.excerpt
import dev.axbridge.wire.parseJson

private const val MAX_LENGTH = 1_000_000

/** A model's arguments. A null counts as left out. The getters serve the generated checks of the host's own tools. */
internal class Arguments(given: Map<*, *>) {
    val values: Map<*, *> = given.filterValues { it != null }

    init {
        // In a script, this key would set the object's prototype, where the runtime's checks don't look.
        if ("__proto__" in given) throw badRequest("\"__proto__\" is no argument")
    }

    fun only(vararg known: String) {
        val unknown = values.keys.find { it !in known } ?: return
        throw badRequest("${excerpt("$unknown")} is no argument; it takes: ${known.joinToString().ifEmpty { "none" }}")
    }

    inline fun <reified T : Any> optional(name: String, type: String): T? =
        values[name]?.let { it as? T ?: throw badRequest("$name must be of type $type") }

    inline fun <reified T : Any> required(name: String, type: String): T =
        optional<T>(name, type) ?: throw badRequest("$name is required")

    companion object {
        val NONE = Arguments(emptyMap<String, Any>())

        fun parse(json: String): Arguments {
            if (json.length > MAX_LENGTH) throw badRequest("the arguments are longer than $MAX_LENGTH characters")
            val parsed =
                unless(setOf("no_reply", "limit")) {
                    parseJson(json.removePrefix("\ufeff").ifBlank { "{}" }) ?: emptyMap<String, Any>()
                }
            return Arguments(parsed as? Map<*, *> ?: throw badRequest("the arguments must be one JSON object"))
        }
    }
}
