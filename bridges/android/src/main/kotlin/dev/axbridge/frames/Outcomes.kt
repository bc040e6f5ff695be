package dev.axbridge.frames

import dev.axbridge.Change
import dev.axbridge.Effect
import dev.axbridge.Outcome
import dev.axbridge.wire.Record
import dev.axbridge.wire.word

private val EFFECTS = listOf(Effect.NONE_OBSERVED, Effect.CHANGED, Effect.NAVIGATED).map { it.word }
private val OF_THE_TOP = setOf("url", "documentId", "nextRef")

/** Checks a frame's outcome before it joins the others. Only the top page's navigation is `navigated`. */
internal fun ownOutcome(document: Document, result: Record): Record {
    if (document !is Frame) return result
    val outcome = Outcome(result)
    checkOwn(document, outcome.changes.map(Change::node) + listOfNotNull(outcome.node))
    return if (outcome.navigated) result.changed("effect" to Effect.CHANGED.word) else result
}

/** One outcome of those that a page's documents gave for one action. The doer's is first, if it is still there. */
internal fun merged(doer: Document, outcomes: Map<Document, Record>): Record {
    val results = outcomes.mapKeysTo(LinkedHashMap()) { it.key.prefix }
    val paths = sortedMapOf("e" to emptyList<Int>())
    // A prefix sorts before those that it begins, so a parent comes before its frames.
    for (frame in outcomes.keys.filterIsInstance<Frame>().sortedBy(Frame::prefix)) {
        val above = paths[frame.parent.prefix] ?: continue
        val parent = results.getValue(frame.parent.prefix)
        val slot = slotsIn(parent).find { it.ref == frame.slot.ref } ?: continue
        paths[frame.prefix] = above + slot.path
        results[frame.parent.prefix] = withMark(parent, slot, frame.mark)
    }
    val changes = paths.flatMap { (prefix, path) ->
        results.getValue(prefix).records("changes").let { if (path.isEmpty()) it else moved(it, path) }
    }
    val shown = results.filterKeys { it in paths || it == doer.prefix }.values.map(Record::fields).reduce(::added)
    val whole = Record(shown + results.getValue("e").fields.filterKeys { it in OF_THE_TOP })
    return whole.changed(
        "changes" to changes.map(Record::fields),
        "reply" to whole.record("reply")?.changed("head" to whole.text("effect"))?.fields,
    )
}

/** Marks a frame's element where its parent's outcome has it. */
private fun withMark(parent: Record, slot: Slot, mark: Marking): Record {
    fun markIn(node: Record): Record =
        if (node.text("ref") == slot.ref) marked(node, mark) else node.mapChildren { _, child -> markIn(child) }

    fun Record.markLine(key: String) = changed(key to text(key)?.let { graftText(it, slot, mark) })

    val changes = parent.records("changes").map { it.changed("node" to markIn(it.need("node", Record::record)).fields) }
    return parent.markLine("text").changed(
        "changes" to changes.map(Record::fields),
        "reply" to parent.record("reply")?.markLine("page")?.fields,
    )
}

private fun added(whole: Map<*, *>, part: Map<*, *>): Map<*, *> =
    whole + part.mapValues { (key, value) ->
        val known = whole[key]
        when {
            known == null -> value
            key == "effect" -> listOf(known, value).maxBy { EFFECTS.indexOf(it) }
            key == "text" || key == "page" -> joinedLines(listOf(known as? String, value as? String))
            key == "quiet" -> known == true && value == true
            (key == "cut" || key == "reply") && known is Map<*, *> && value is Map<*, *> -> added(known, value)
            known is Long && value is Long -> known + value
            known is List<*> && value is List<*> -> known + value
            else -> known
        }
    }
