package dev.axbridge

import dev.axbridge.wire.Record

/** One message of an observer. [snapshot] is the page after it. */
public class Update internal constructor(private val message: Message, public val snapshot: Snapshot) {
    /** Counts from 1, and starts again when the observer is installed anew. */
    public val seq: Int
        get() = message.seq

    public val changes: List<Change>
        get() = message.changes

    /** With [Format.TEXT]: the changes as lines, or after a reset the whole page. */
    public val text: String
        get() = message.text

    public val url: String
        get() = snapshot.url

    public val mutationCount: Int
        get() = message.mutationCount

    /** Milliseconds since 1970. */
    public val changedAt: Double?
        get() = message.changedAt

    /** The page navigated, or changes were lost. There are no [changes]: go on from [snapshot]. */
    public val reset: Boolean
        get() = message.overflow

    /** The wire's message. A reset has `overflow`. */
    public fun toJson(): String = message.wire.toJson()

    override fun toString(): String = "<Update $seq: ${if (reset) "reset" else "${changes.size} changes"}>"
}

internal class Message(val wire: Record, documentId: String?) {
    val seq = wire.need("seq", Record::count)
    val changes = wire.records("changes").map { Change(it, documentId) }
    val text = wire.text("text").orEmpty()
    val url = wire.text("url")
    val mutationCount = wire.count("mutationCount") ?: 0
    val changedAt = wire.number("changedAt")
    val overflow = wire.flag("overflow") ?: false
}

/** Hears an observer, on the main thread. */
public fun interface UpdateListener {
    public fun onUpdate(update: Update)

    /** The page can't be read for now, and a reset follows once it can. After `gone`, nothing follows. */
    public fun onError(error: BridgeException) {}
}

/** Runs until it or its bridge is closed. */
public interface Observer : AutoCloseable {
    /** The page as of the latest update. Its viewport and cut date from the last reset. */
    public val snapshot: Snapshot

    override fun close()
}
