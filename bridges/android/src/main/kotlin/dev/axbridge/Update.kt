package dev.axbridge

import dev.axbridge.wire.Message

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

    override fun toString(): String = "<Update $seq: ${if (reset) "reset" else "${changes.size} changes"}>"
}
