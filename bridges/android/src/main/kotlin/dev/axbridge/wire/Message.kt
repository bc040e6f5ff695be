package dev.axbridge.wire

import dev.axbridge.Change

/** What an observer keeps for `poll`. */
internal class Message(wire: Record, documentId: String?) {
    val seq = wire.need("seq", Record::count)
    val changes = wire.records("changes").map { Change(it, documentId) }
    val text = wire.text("text").orEmpty()
    val url = wire.text("url")
    val mutationCount = wire.count("mutationCount") ?: 0
    val changedAt = wire.number("changedAt")
    val overflow = wire.flag("overflow") ?: false
}
