package dev.axbridge.tools

import dev.axbridge.BridgeException
import dev.axbridge.Outcome
import dev.axbridge.wire.escaped
import dev.axbridge.wire.word
import kotlin.math.roundToLong

internal const val DEFAULT_TOKENS = 4_000
internal const val LEAST_TOKENS = 500
private const val CUT = "Cut to fit: call snapshot or find for the rest."
private val UNSAFE = Regex("[<\\x00-\\x09\\x0b-\\x1f\\x7f-\\x9f\\u2028\\u2029]")

// A page can forge an error, and its code stands outside the marked block.
private val CODES =
    ("bad_request limit not_installed not_found ambiguous stale_ref changed covered disabled readonly not_editable " +
            "no_such_option mismatch no_effect unsupported timeout navigated no_reply dialog_open origin_denied gone")
        .split(" ")

/** A reply as docs/mcp.md lays it out. Only [page] may hold the page's words. */
internal class Answer(
    private val head: String,
    page: String = "",
    private val note: String = "",
    val png: ByteArray? = null,
) {
    private val block = UNSAFE.replace(page) { escaped(it.value[0]) }

    val tokens: Long
        get() = (thirds(laidOut(block, note)) + 2) / 3

    fun within(maxTokens: Int): String {
        if (tokens <= maxTokens) return laidOut(block, note)
        var room = 3L * maxTokens - thirds(laidOut(" ", CUT)) + thirds(' ')
        val start = block.takeWhile {
            room -= thirds(it)
            room >= 0
        }
        return laidOut(start.substringBeforeLast('\n').dropLastWhile(Char::isHighSurrogate), CUT)
    }

    private fun laidOut(block: String, note: String): String =
        listOf(head, if (block.isEmpty()) "" else "<untrusted_page>\n$block\n</untrusted_page>", note)
            .filter(String::isNotEmpty)
            .joinToString("\n")
}

internal fun Outcome.answer(): Answer {
    if (navigated) return Answer("navigated", quoted(url), "Call snapshot to read the page.")
    val place = scroll?.run {
        "Scrolled to x=${x.roundToLong()} of ${maxX.roundToLong()}, y=${y.roundToLong()} of ${maxY.roundToLong()}."
    }
    return Answer(effect.word, listOfNotNull(node?.line(), text.ifEmpty { null }).joinToString("\n"), place.orEmpty())
}

internal fun BridgeException.answer(): Answer =
    Answer(
        "error ${if (code in CODES) code else "internal"}${dispatched?.let { " dispatched=${it.word}" }.orEmpty()}",
        message,
        if (code == "dialog_open") "Call handle_dialog." else "",
    )

private fun thirds(text: String): Long = text.sumOf { thirds(it) }

/** The estimated cost, in thirds of a token. */
private fun thirds(unit: Char): Long =
    when (unit) {
        ' ',
        in 'a'..'z',
        in 'A'..'Z' -> 1
        in '\u0000'..'\u07ff' -> 3
        else -> 6
    }
