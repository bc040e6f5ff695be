package dev.axbridge.tools

import dev.axbridge.BridgeException
import dev.axbridge.ToolResult
import dev.axbridge.malformed
import dev.axbridge.wire.ERROR_CODES
import dev.axbridge.wire.Record
import dev.axbridge.wire.escaped
import dev.axbridge.wire.word

private const val CUT = "Cut to fit: call snapshot or find for the rest."
private val UNSAFE = Regex("[<\\x00-\\x09\\x0b-\\x1f\\x7f-\\x9f\\u2028\\u2029]")

// No honest head or note is as long, and a forged count must not use up the budget.
private const val MAX_LINE = 120

/** A reply as docs/mcp.md lays it out. Only [page] may hold the page's words. */
internal class ToolReply(
    private val head: String,
    page: String = "",
    private val note: String = "",
    private val failed: Boolean = false,
    private val png: ByteArray? = null,
) {
    private val block = UNSAFE.replace(page) { escaped(it.value[0]) }

    fun toResult(maxTokens: Int): ToolResult = ToolResult(within(maxTokens), failed, png)

    private fun within(maxTokens: Int): String {
        val whole = laidOut(block, note)
        if (thirds(whole) <= 3L * maxTokens) return whole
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

    // A page can forge the runtime's replies and errors, so only known words get outside the marked block.
    companion object {
        fun from(wire: Record): ToolReply {
            fun List<Regex>.know(line: String) = line.length <= MAX_LINE && any { it.matches(line) }
            val head = wire.need("head", Record::text)
            val note = wire.text("note").orEmpty()
            if (!REPLY_HEADS.know(head) || (note.isNotEmpty() && !REPLY_NOTES.know(note))) {
                throw malformed("its head or its note is none that the runtime writes")
            }
            return ToolReply(head, wire.text("page").orEmpty(), note, wire.flag("failed") ?: false)
        }

        fun of(error: BridgeException): ToolReply {
            val code = error.code.takeIf(ERROR_CODES::contains) ?: "internal"
            val dispatched = error.dispatched?.let { " dispatched=${it.word}" }.orEmpty()
            val note = if (code == "dialog_open") "Call handle_dialog." else ""
            return ToolReply("error $code$dispatched", error.message, note, failed = true)
        }
    }
}

private fun thirds(text: String): Long = text.sumOf { thirds(it) }

/** The estimated cost, in thirds of a token. */
private fun thirds(unit: Char): Long =
    when (unit) {
        ' ', in 'a'..'z', in 'A'..'Z' -> 1
        in '\u0000'..'\u07ff' -> 3
        else -> 6
    }
