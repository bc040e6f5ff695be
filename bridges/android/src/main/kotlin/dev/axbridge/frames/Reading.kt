package dev.axbridge.frames

import dev.axbridge.Node
import dev.axbridge.Snapshot
import dev.axbridge.core.Params
import dev.axbridge.core.Session
import dev.axbridge.wire.Record
import dev.axbridge.wire.withoutJoints

private val BUDGETS = listOf("maxChars", "maxNodes", "maxTokens")

// The same whatever the frames hold, or the parent could tell their length from its own budget.
private const val PARENTS_SHARE = 0.75

/** Stands between the cursors of the documents that are left to read. */
private const val AND = "~"

/** One snapshot of a page and its frames, within one budget. */
internal suspend fun joinedSnapshot(session: Session, params: Params): Snapshot =
    if (session.joins) Snapshot(read(session, "snapshot", session.withSecrets(params))) else session.snapshot(params)

/** [method] is `snapshot`, or `tool` for the tool of that name. */
internal suspend fun read(session: Session, method: String, params: Params): Record {
    val cursors = (params["cursor"] as? String)?.split(AND).orEmpty()
    val first = params + ("cursor" to cursors.firstOrNull())
    val top = Document(session)
    val start = addressee(first)?.let { ownerOf(it, documents(top)) } ?: top
    // A cursor that leads on in a frame comes with the `root` of the first reply, which may lie outside that frame.
    val isRootHere = start === top || (argumentsOf(first)["root"] as? String)?.let(start::owns) == true
    val result = readFrom(start, method, if (isRootHere) first else first.without("root"))
    return cursors.drop(1).fold(result, Record::withCursor).changed("documentId" to session.documentId)
}

private suspend fun readFrom(document: Document, method: String, params: Params): Record {
    var result = readAlone(document, method, params)
    var frames = framesIn(document, result)
    val budgets = BUDGETS.mapNotNull { key -> (params[key] as? Int)?.let { key to it } }.toMap()
    val share = budgets.mapValues { (_, most) -> maxOf((most * PARENTS_SHARE).toInt(), 1) }
    if (frames.isNotEmpty() && share.any { (key, most) -> result.spent(key) > most }) {
        result = readAlone(document, method, params + share)
        frames = framesIn(document, result)
    }
    val left = budgets.mapValues { (key, most) -> (most - result.spent(key)) / maxOf(frames.size, 1) }
    for (frame in frames) {
        val room = left.mapValues { (key, most) -> maxOf(most - if (key == "maxNodes") 0 else frame.origin.length, 1) }
        val inner = params.without("root", "cursor") + room
        result = frame.attempt { graft(result, frame, readFrom(frame, method, inner)) } ?: graft(result, frame, null)
    }
    return result.withoutJoints()
}

private suspend fun readAlone(document: Document, method: String, params: Params): Record {
    val result = document.session.read(method, params)
    if (document is Frame) {
        checkOwn(document, listOfNotNull(result.record("tree")?.let { Node.from(it, null, document.depth) }))
    }
    return result
}

private fun Record.spent(budget: String) = record("spent")?.count(budget) ?: 0

private fun Params.without(vararg names: String): Params {
    val arguments = (this["arguments"] as? Map<*, *>)?.filterKeys { it !in names }
    return this - names.toSet() + ("arguments" to arguments)
}

private fun graft(result: Record, frame: Frame, part: Record?): Record {
    fun Record.textWith(inner: Record?, key: String) =
        text(key)?.let { graftText(it, frame.slot, frame.mark, inner?.text(key).orEmpty()) }

    val innerReply = part?.record("reply")
    val reply = result.record("reply")?.let {
        Record(innerReply?.fields.orEmpty() + it.fields).changed("page" to it.textWith(innerReply, "page"))
    }
    // The frame's root is no node of the joined tree.
    val innerCounts = part?.record("counts")?.run { changed("nodes" to count("nodes")?.let { maxOf(it - 1L, 0) }) }
    return result.changed(
        "tree" to result.record("tree")?.let { graftTree(it, frame, part?.record("tree")).fields },
        "text" to result.textWith(part, "text"),
        "reply" to reply?.fields,
        "counts" to sum(result.record("counts"), innerCounts),
        "cut" to sum(result.record("cut"), part?.record("cut")),
    ).withCursor(part?.text("nextCursor"))
}

private fun sum(vararg parts: Record?): Map<String, Long>? {
    val given = parts.filterNotNull().ifEmpty { return null }
    return given.flatMap { it.fields.keys }.associate { key ->
        "$key" to minOf(given.sumOf { it.count("$key")?.toLong() ?: 0 }, Int.MAX_VALUE.toLong())
    }
}

private fun Record.withCursor(cursor: String?): Record =
    changed("nextCursor" to listOfNotNull(text("nextCursor"), cursor).joinToString(AND).ifEmpty { null })
