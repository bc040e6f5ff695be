package dev.axbridge.tools

import dev.axbridge.badRequest

/** The tool `batch`: steps that run in turn, each only after the one before it was seen to work. */
internal class Batch(arguments: Arguments) {
    private val steps: List<Pair<String, Arguments>> =
        (arguments.values["steps"] as? List<*>)
            ?.takeIf { it.size in 1..MAX_STEPS && arguments.values.size == 1 }
            ?.map(::stepOf) ?: throw badRequest(BAD_BATCH_PHRASE)

    suspend fun run(call: suspend (String, Arguments) -> ToolReply): List<ToolReply> = buildList {
        for ((name, arguments) in steps) {
            val reply = call(name, arguments).also(::add)
            if (reply.failed || reply.surprise.isNotEmpty() || reply.head == "navigated") break
        }
    }

    /** If they don't all fit, each step but the last keeps only its first line, which is its target's. */
    fun joined(replies: List<ToolReply>, budget: Int): ToolReply {
        val last = replies.last()
        val head = "${if (last.failed) "${last.head} at step" else "batch"} ${replies.size} of ${steps.size}"
        val note = "${if (replies.size < steps.size) STOPPED_PHRASE else ""} ${last.note}".trim()
        fun whole(isShort: Boolean): ToolReply {
            val lines = replies.flatMapIndexed { index, reply ->
                val but = if (reply.surprise.isEmpty()) "" else ", but ${reply.surprise}"
                val isCut = isShort && index < replies.lastIndex && '\n' in reply.page
                val page = if (isCut) "${reply.page.substringBefore('\n')}\n$SHORTENED_PHRASE" else reply.page
                listOf("-- ${index + 1}. ${steps[index].first}: ${reply.head}$but --", page)
            }
            return ToolReply(head, lines.filter(String::isNotEmpty).joinToString("\n"), note, last.failed)
        }
        return whole(isShort = whole(isShort = false).cost > budget)
    }
}

private fun stepOf(step: Any?): Pair<String, Arguments> {
    val fields = step as? Map<*, *> ?: throw badRequest(BAD_BATCH_PHRASE)
    val name = STEP_TOOLS.find { it == fields["tool"] } ?: throw badRequest(BAD_BATCH_PHRASE)
    return name to Arguments(fields - "tool")
}
