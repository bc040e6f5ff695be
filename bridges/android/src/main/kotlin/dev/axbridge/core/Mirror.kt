package dev.axbridge.core

import dev.axbridge.Snapshot
import dev.axbridge.Update
import dev.axbridge.malformed
import dev.axbridge.wire.Message
import dev.axbridge.wire.Record
import dev.axbridge.wire.withoutJoints

/** The host's copy of an observed tree. */
internal interface Mirror {
    /** What has happened since the last call: changes, or one reset. The first call must be [afresh]. */
    suspend fun fetch(afresh: Boolean): List<Update>

    fun close()
}

internal fun resetTo(snapshot: Snapshot, seq: Int): Update =
    Update(Message(seq, text = snapshot.text.orEmpty(), overflow = true), snapshot)

/** Follows one observer's numbered changes, and starts afresh where they can't be trusted. */
internal class DocumentMirror(
    var session: Session,
    private val params: Params,
    private val onInstall: (Snapshot) -> Unit,
) : Mirror {
    private val name = params.filterKeys { it == "globalName" }
    private var identity: Pair<String?, Any>? = null
    private var seq = 0

    lateinit var snapshot: Snapshot
        private set

    /** The latest record that lists the document's frames. */
    var joints = Record.EMPTY
        private set

    override suspend fun fetch(afresh: Boolean): List<Update> {
        val after = name + ("after" to seq)
        val polled = if (afresh) null else unless(setOf("not_found", "no_reply")) { session.read("poll", after) }
        return polled?.let { unless(setOf("no_reply", "limit")) { take(it) } } ?: install()
    }

    override fun close() = session.tell("disconnect", name)

    /** Null unless the poll leads on from the snapshot with nothing missing. */
    private fun take(polled: Record): List<Update>? {
        if (identityOf(polled) != identity) return null
        val documentId = polled.text("documentId")
        val last = polled.need("seq", Record::count)
        polled.record("snapshot")?.let { return startFrom(it.changed("documentId" to documentId), last) }
        val updates = polled.records("messages").map { wire ->
            val message = Message(wire, documentId)
            if (message.overflow || message.seq != seq + 1) return null
            val changed = snapshot.after(message.changes, message.url, polled.whole("nextRef"))
            snapshot = changed.withText(wire.text("pageText"))
            joints = wire
            seq = message.seq
            Update(message, snapshot)
        }
        return updates.takeIf { seq == last }
    }

    private suspend fun install(): List<Update> {
        val result = session.read("observe", params, LOST)
        val reset = startFrom(result.changed("observerId" to null, "seq" to null), result.need("seq", Record::count))
        identity = identityOf(result)
        onInstall(snapshot)
        return reset
    }

    private fun startFrom(result: Record, seq: Int): List<Update> {
        if ("tree" !in result) throw malformed("the observer's snapshot has no tree")
        snapshot = Snapshot(result.withoutJoints())
        joints = result
        this.seq = seq
        return listOf(resetTo(snapshot, seq))
    }

    private fun identityOf(result: Record) = result.text("documentId") to result.need("observerId", Record::id)
}
