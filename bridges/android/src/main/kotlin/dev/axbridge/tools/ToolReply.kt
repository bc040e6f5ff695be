package dev.axbridge.tools

import dev.axbridge.BridgeException
import dev.axbridge.ToolResult
import dev.axbridge.malformed
import dev.axbridge.wire.ERROR_CODES
import dev.axbridge.wire.Record
import dev.axbridge.wire.escaped
import dev.axbridge.wire.word

private const val LONGEST_TOKEN = 8
private val UNSAFE = Regex("[<\\x00-\\x09\\x0b-\\x1f\\x7f-\\x9f\\u2028\\u2029]")

// No honest head or note is as long, and a forged count must not use up the budget.
private const val MAX_LINE = 120

/** A reply as docs/reference/tools.md lays it out. Only [page] may hold the page's words. */
internal data class ToolReply(
    val head: String,
    val page: String = "",
    val note: String = "",
    val failed: Boolean = false,
    /** Why a batch must not go on. */
    val surprise: String = "",
    private val png: ByteArray? = null,
) {
    private val text: String
        get() {
            val block = UNSAFE.replace(page) { escaped(it.value[0]) }
            val marked = if (block.isEmpty()) "" else "<untrusted_page>\n$block\n</untrusted_page>"
            return listOf(head, marked, note).filter(String::isNotEmpty).joinToString("\n")
        }

    /** In tokens, estimated: the model's own tokenizer is not known. */
    val cost: Int
        get() = text.run { TOKEN.findAll(this).count() + (sumOf(::thirds) + 2) / 3 }

    fun toResult(maxTokens: Int): ToolResult {
        val longest = maxTokens.toLong() * LONGEST_TOKEN
        var reply = if (page.length > longest) cutAt(longest) else this
        while (reply.page.isNotEmpty() && reply.cost > maxTokens) {
            reply = cutAt(reply.page.length.toLong() * maxTokens / reply.cost)
        }
        return ToolResult(reply.text, failed, png)
    }

    /** The whole lines within [length], or failing that a part of the first. */
    private fun cutAt(length: Long): ToolReply {
        val start = page.take(length.toInt()).substringBeforeLast('\n')
        return copy(page = start.dropLastWhile(Char::isHighSurrogate), note = CUT_PHRASE)
    }

    // A page can forge the runtime's replies and errors, so only known words get outside the marked block.
    companion object {
        fun from(wire: Record): ToolReply {
            fun List<Regex>.know(line: String) = line.length <= MAX_LINE && any { it.matches(line) }
            val head = wire.need("head", Record::text)
            val note = wire.text("note").orEmpty()
            if (!REPLY_HEADS.know(head) || (note.isNotEmpty() && !REPLY_NOTES.know(note))) {
                throw malformed("its head or its note is none that the runtime writes")
            }
            val failed = wire.flag("failed") ?: false
            return ToolReply(head, wire.text("page").orEmpty(), note, failed, wire.text("surprise").orEmpty())
        }

        fun of(error: BridgeException): ToolReply {
            val code = error.code.takeIf(ERROR_CODES::contains) ?: "internal"
            val dispatched = error.dispatched?.let { " dispatched=${it.word}" }.orEmpty()
            val note = if (code == "dialog_open") "Call handle_dialog." else ""
            return ToolReply("error $code$dispatched", error.message, note, failed = true)
        }
    }
}

/** What a UTF-16 unit beyond ASCII costs, in thirds of a token. */
private fun thirds(unit: Char): Int =
    when {
        unit < '\u0080' -> 0
        unit < '\u0800' -> 3
        else -> 5
    }
