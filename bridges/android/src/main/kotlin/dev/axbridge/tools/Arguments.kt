package dev.axbridge.tools

import dev.axbridge.BridgeException
import dev.axbridge.badRequest
import dev.axbridge.excerpt
import dev.axbridge.wire.Record
import dev.axbridge.wire.parseJson

private const val MAX_LENGTH = 1_000_000

/** A model's arguments, held to the part of JSON Schema that the tools use. A null counts as left out. */
internal fun readArguments(json: String, schema: Record): Record {
    if (json.length > MAX_LENGTH) throw badRequest("the arguments are longer than $MAX_LENGTH characters")
    val parsed =
        try {
            parseJson(json.removePrefix("\ufeff").ifBlank { "{}" }) ?: emptyMap<String, Any>()
        } catch (_: BridgeException) {
            null
        }
    val given =
        (parsed as? Map<*, *> ?: throw badRequest("the arguments must be one JSON object")).filterValues { it != null }
    val properties = schema.need("properties", Record::record)
    for ((key, value) in given) {
        val known = properties.fields.keys.joinToString().ifEmpty { "none" }
        val property =
            properties.record("$key") ?: throw badRequest("${excerpt("$key")} is no argument; it takes: $known")
        unmet(value, property)?.let { throw badRequest("$key must be $it") }
    }
    (schema.fields["required"] as? List<*>)?.find { it !in given }?.let { throw badRequest("$it is required") }
    return Record(given)
}

/** What the value should have been, if it is not. */
private fun unmet(value: Any?, schema: Record): String? {
    val number = (value as? Number)?.toDouble()
    val type = schema.text("type")
    val fits =
        when (type) {
            "string" -> value is String
            "boolean" -> value is Boolean
            "number" -> number != null
            "integer" -> number != null && number % 1 == 0.0
            else -> value is List<*>
        }
    if (!fits) return "of type $type"
    val choices = schema.fields["enum"] as? List<*>
    val pattern = schema.text("pattern")
    return when {
        choices != null && value !in choices -> "one of: ${choices.joinToString()}"
        pattern != null && !Regex(pattern).matches("$value") -> "a match for $pattern"
        number != null && number < (schema.number("minimum") ?: number) -> "${schema.fields["minimum"]} or more"
        number != null && number > (schema.number("maximum") ?: number) -> "${schema.fields["maximum"]} or less"
        value is List<*> ->
            value
                .firstNotNullOfOrNull { unmet(it, schema.need("items", Record::record)) }
                ?.let { "a list of items $it" }
        else -> null
    }
}
