package dev.axbridge.wire

import dev.axbridge.BridgeException
import dev.axbridge.malformed

// Two levels a node, and a few for the poll and the change around it.
private const val MAX_JSON_DEPTH = 2 * MAX_NODE_DEPTH + 10

internal fun tooDeep() = BridgeException("limit", "the reply nests more than $MAX_NODE_DEPTH nodes deep")

/**
 * Strict JSON as maps, lists, strings, Longs, Doubles and Booleans. Android's org.json is lax, and has no depth limit.
 */
internal fun parseJson(text: String): Any? = JsonReader(text).whole()

/** ASCII only, so that the result is also a literal that any JavaScript engine reads alike. */
internal fun writeJson(value: Any?): String = StringBuilder().apply { write(value) }.toString()

private fun StringBuilder.write(value: Any?) {
    when (value) {
        is String -> quote(value)
        is Map<*, *> ->
            join('{', value.entries, '}') { (key, item) ->
                quote("$key")
                append(':')
                write(item)
            }
        is List<*> -> join('[', value, ']') { write(it) }
        else -> append(value)
    }
}

private inline fun <T> StringBuilder.join(open: Char, items: Collection<T>, close: Char, each: (T) -> Unit) {
    append(open)
    items.forEachIndexed { index, item ->
        if (index > 0) append(',')
        each(item)
    }
    append(close)
}

private fun StringBuilder.quote(text: String) {
    append('"')
    for (char in text) {
        when (char) {
            '"', '\\' -> append('\\').append(char)
            in ' '..'~' -> append(char)
            else -> append(escaped(char))
        }
    }
    append('"')
}

internal fun escaped(unit: Char): String = "\\u" + unit.code.toString(16).padStart(4, '0')

private val NUMBER = Regex("-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][+-]?[0-9]+)?")

private class JsonReader(private val text: String) {
    private var at = 0

    fun whole(): Any? {
        val value = value(0)
        skipSpace()
        if (at < text.length) fail()
        return value
    }

    private fun value(depth: Int): Any? {
        if (depth > MAX_JSON_DEPTH) throw tooDeep()
        return when {
            take('"') -> string()
            take('[') -> ArrayList<Any?>().apply { items(']') { add(value(depth + 1)) } }
            take('{') -> LinkedHashMap<String, Any?>().apply { items('}') { put(key(), value(depth + 1)) } }
            else -> word()
        }
    }

    private inline fun items(close: Char, item: () -> Unit) {
        if (take(close)) return
        do item() while (take(','))
        if (!take(close)) fail()
    }

    private fun key(): String {
        if (!take('"')) fail()
        return string().also { if (!take(':')) fail() }
    }

    private fun word(): Any? {
        val start = at
        while (at < text.length && (text[at].isLetterOrDigit() || text[at] in "+-.")) at++
        return when (val word = text.substring(start, at)) {
            "true" -> true
            "false" -> false
            "null" -> null
            else -> if (NUMBER.matches(word)) number(word) else fail()
        }
    }

    private fun number(word: String): Number =
        word.toLongOrNull() ?: word.toDouble().takeIf(Double::isFinite) ?: throw malformed("a number is out of range")

    private fun string(): String {
        val out = StringBuilder()
        while (true) {
            val char = next()
            if (char == '"') return wellFormed(out)
            if (char < ' ') fail()
            out.append(if (char == '\\') unescaped() else char)
        }
    }

    private fun unescaped(): Char {
        val char = next()
        if (char != 'u') return "\"\\/\b\u000c\n\r\t".getOrNull("\"\\/bfnrt".indexOf(char)) ?: fail()
        var unit = 0
        repeat(4) { unit = unit * 16 + (next().takeIf { it <= 'f' }?.digitToIntOrNull(16) ?: fail()) }
        return unit.toChar()
    }

    private fun wellFormed(out: StringBuilder): String {
        var index = 0
        while (index < out.length) {
            if (out[index].isHighSurrogate() && out.getOrNull(index + 1)?.isLowSurrogate() == true) {
                index++
            } else if (out[index].isSurrogate()) {
                out.setCharAt(index, '\ufffd')
            }
            index++
        }
        return out.toString()
    }

    private fun next(): Char = if (at < text.length) text[at++] else fail()

    private fun take(char: Char): Boolean {
        skipSpace()
        return (at < text.length && text[at] == char).also { if (it) at++ }
    }

    private fun skipSpace() {
        while (at < text.length && text[at] in " \t\r\n") at++
    }

    private fun fail(): Nothing =
        throw malformed(if (at < text.length) "it is not JSON at character $at" else "it ends early, at character $at")
}
