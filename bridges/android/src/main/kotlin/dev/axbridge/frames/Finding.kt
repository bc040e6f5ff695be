package dev.axbridge.frames

import dev.axbridge.Node
import dev.axbridge.core.Params
import dev.axbridge.core.Session
import dev.axbridge.wire.Record

private val COUNTED = Regex("found ([0-9]{1,9})")

internal class Found(val count: Long, val nodes: List<Node>)

/** Asks a page and its frames for what matches, and adds their answers up. */
internal suspend fun find(session: Session, params: Params): Found {
    val parts = askAll(Document(session), "find", params) { document, result ->
        val nodes = result.records("nodes").map { Node.from(it, session.documentId) }
        checkOwn(document, nodes)
        Found(result.need("count", Record::count).toLong(), nodes)
    }
    return Found(parts.sumOf(Found::count), parts.flatMap(Found::nodes))
}

/** The reply of a tool that does not act, or null while it waits. */
internal suspend fun readingTool(session: Session, params: Params): Record? {
    if (session.joins && params["name"] == "snapshot") return read(session, "tool", params).record("reply")
    val answers = askAll(Document(session), "tool", params) { _, result -> Answer(result) }
    val top = answers.first()
    if (top.isUnanimous) return (answers.drop(1).find { !it.isGood } ?: top).reply
    val good = answers.filter(Answer::isGood)
    if (good.size < 2 || good.any { it.count == null }) return (good.firstOrNull() ?: top).reply
    return Record.EMPTY.changed(
        "head" to "found ${good.sumOf { it.count ?: 0 }}",
        "page" to joinedLines(good.map(Answer::page)),
        "note" to good.firstNotNullOfOrNull(Answer::note),
    )
}

private class Answer(result: Record) {
    val reply = result.record("reply")
    val isUnanimous = result.flag("isUnanimous") == true
    val isGood = reply != null && reply.flag("failed") != true
    val count = reply?.text("head")?.let(COUNTED::matchEntire)?.run { groupValues[1].toLong() }
    val page = reply?.text("page")
    val note = reply?.text("note")
}

private suspend fun <T> askAll(
    document: Document,
    method: String,
    params: Params,
    decode: (Document, Record) -> T,
): List<T> {
    val result = document.session.call(method, params)
    return listOf(decode(document, result)) +
        framesIn(document, result).flatMap { it.attempt { askAll(it, method, params, decode) }.orEmpty() }
}
