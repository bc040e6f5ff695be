package dev.axbridge.core

import dev.axbridge.wire.COMMON_VALUE
import dev.axbridge.wire.CUE_BEFORE
import dev.axbridge.wire.JOINED_AFTER
import dev.axbridge.wire.JOINED_BEFORE
import dev.axbridge.wire.SHORT_VALUE

internal const val REDACTED = "[redacted]"
private const val MIN_LENGTH = 3
private const val MAX_LENGTH = 10_000

// A longer value is followed in pieces.
private const val PIECE = 64

// A copy that was shortened counts if this much of it is left.
private const val CUT_HEAD = 4
private const val CONTEXT = 24
private val ENTITIES = mapOf("&" to "&amp;|", "<" to "&lt;|", ">" to "&gt;|", "\"" to "&quot;|")
private val CHARACTER = Regex(".", RegexOption.DOT_MATCHES_ALL)

/** Finds the copies of one value in a text. A port of the runtime's secrets/copies.ts. */
internal class Copies(value: String) {
    private val patterns = piecesOf(value).associate { it.joinToString("") to patternFor(it) }

    fun spansIn(text: String): List<IntRange> =
        patterns.flatMap { (piece, pattern) ->
            pattern.findAll(text).map { it.range }.filter { isCopy(piece, text, it) }
        }
}

/** Copies may overlap, so all are found before any is replaced. */
internal fun List<Copies>.hide(text: String): String {
    val spans = flatMap { it.spansIn(text) }.sortedBy { it.first }.ifEmpty { return text }
    val hidden = StringBuilder()
    var done = 0
    for (span in spans) {
        if (done == 0 || span.first > done) hidden.append(text, done, span.first).append(REDACTED)
        done = maxOf(done, span.last + 1)
    }
    return hidden.append(text, done, text.length).toString()
}

private fun piecesOf(value: String): List<List<String>> {
    val tidied = value.take(MAX_LENGTH).trim().replace(Regex("\\s+"), " ")
    val digits = tidied.filter { it !in " -" }
    val text = if (isLongNumber(digits)) digits else tidied
    val characters = CHARACTER.findAll(text).map { it.value }.toList()
    if (characters.size < MIN_LENGTH) return emptyList()
    return (PIECE until characters.size + PIECE step PIECE).map { characters.take(it).takeLast(PIECE) }
}

private fun isLongNumber(text: String) = text.length >= 6 && text.all { it in '0'..'9' }

private fun isLetter(character: Char) = character in 'a'..'z' || character in 'A'..'Z'

/** As it is, escaped for HTML, and quoted or URL-encoded once or twice. */
private fun formsOf(character: String): String {
    if (isLetter(character[0]) || character[0] in '0'..'9') return character
    if (character == " ") return """(?:\s|\+|\\n|%(?:25)?(?:20|2B|0A|0D))+"""
    val encoded = character.toByteArray().joinToString("") { "%(?:25)?" + "%02X".format(it) }
    return "${ENTITIES[character].orEmpty()}$encoded|\\\\{0,3}${Regex.escape(character)}"
}

private fun patternFor(characters: List<String>): Regex {
    val text = characters.joinToString("")
    // Pages group a long number as they like.
    val gap = if (isLongNumber(text)) """(?:[\s+-]|%20)?""" else ""
    val parts =
        characters.mapIndexed { index, character ->
            val cut = if (index < CUT_HEAD) "" else "|[%0-9A-F ]{0,8}(?=…)"
            "(?:${if (index > 0) gap else ""}(?:${formsOf(character)})$cut)"
        }
    // Case counts in a plain word, or "admin" would hide every "Admin".
    return Regex(parts.joinToString(""), if (text.all(::isLetter)) emptySet() else setOf(RegexOption.IGNORE_CASE))
}

private fun isCopy(value: String, text: String, span: IntRange): Boolean {
    val before = text.substring(maxOf(span.first - CONTEXT, 0), span.first)
    val after = text.substring(span.last + 1, minOf(span.last + 1 + CONTEXT, text.length))
    if (COMMON_VALUE in value && CUE_BEFORE !in before) return false
    return SHORT_VALUE !in value || (JOINED_BEFORE !in before && JOINED_AFTER !in after)
}
