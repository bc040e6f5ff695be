package dev.axbridge.wire

import dev.axbridge.Change

/** What an observer keeps for `poll`. */
internal class Message(
    val seq: Int,
    val changes: List<Change> = emptyList(),
    val text: String = "",
    val mutationCount: Int = 0,
    val changedAt: Double? = null,
    val overflow: Boolean = false,
    val url: String? = null,
) {
    constructor(wire: Record, documentId: String?) : this(
        wire.need("seq", Record::count),
        wire.records("changes").map { Change(it, documentId) },
        wire.text("text").orEmpty(),
        wire.count("mutationCount") ?: 0,
        wire.number("changedAt"),
        wire.flag("overflow") ?: false,
        wire.text("url"),
    )
}
