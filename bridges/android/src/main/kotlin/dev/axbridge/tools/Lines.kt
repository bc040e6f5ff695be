package dev.axbridge.tools

import dev.axbridge.Node
import dev.axbridge.wire.escaped

private val SPECIAL = Regex("[\"\\\\\\x00-\\x1f\\x7f-\\x9f\\u2028\\u2029]")
private val PLAIN = Regex("[A-Za-z0-9_-]+")

internal fun quoted(text: String): String =
    SPECIAL.replace(text) {
            when (val unit = it.value[0]) {
                '"',
                '\\' -> "\\$unit"
                '\n' -> "\\n"
                else -> escaped(unit)
            }
        }
        .let { "\"$it\"" }

/** The text format's line for a node that was read back alone. A test holds it to the runtime's. */
internal fun Node.line(): String {
    fun pair(key: String, text: String) = if (text.isEmpty()) null else "$key=${quoted(text)}"
    val states =
        (toWire()["state"] as? Map<*, *>)
            .orEmpty()
            .filterKeys { it != "offscreen" }
            .mapNotNull { (key, value) ->
                when (value) {
                    true -> word("$key")
                    is String -> "${word("$key")}=${word(value)}"
                    is Number -> "${word("$key")}=$value"
                    else -> null
                }
            }
    val start =
        listOfNotNull(
            if (role == "text") null else if (role == "generic" && interactive) "clickable" else word(role),
            name.ifEmpty { null }?.let(::quoted),
            hint.ifEmpty { null }?.let { "~${quoted(it)}" },
            ref?.let(::word),
            inputType?.let { "type=${word(it)}" },
            pair("value", value),
            pair("placeholder", placeholder),
            pair("description", if (role == "link" || role == "button") "" else description),
        )
    val end = listOfNotNull(unavailable?.let { "unavailable=${word(it)}" }, if (cut > 0) "cut=$cut" else null)
    val said = states.filter { role != "heading" || it != "level=2" }
    return (start + said + end).joinToString(" ")
}

private fun word(text: String) = if (PLAIN.matches(text)) text else quoted(text)
