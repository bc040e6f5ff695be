package dev.axbridge.frames

import dev.axbridge.Change
import dev.axbridge.Node
import dev.axbridge.Snapshot
import dev.axbridge.Update
import dev.axbridge.core.DocumentMirror
import dev.axbridge.core.Mirror
import dev.axbridge.core.Params
import dev.axbridge.core.Session
import dev.axbridge.core.resetTo
import dev.axbridge.wire.Message
import dev.axbridge.wire.Record
import dev.axbridge.wire.word

internal fun mirrorOf(session: Session, params: Params, onInstall: (Snapshot) -> Unit): Mirror =
    if (session.joins) {
        JoinedMirror(Document(session), params, onInstall)
    } else {
        DocumentMirror(session, params, onInstall)
    }

/**
 * Keeps one tree current from an observer in each document. A frame that comes, navigates or goes replaces its element:
 * one `remove` and one `add`.
 */
private class JoinedMirror(var document: Document, private val params: Params, onInstall: (Snapshot) -> Unit = {}) :
    Mirror {
    private val own = DocumentMirror(document.session, params, onInstall)
    private val inner = HashMap<String, JoinedMirror>()
    private var frames = emptyList<Frame>()
    private var seq = 0
    private lateinit var snapshot: Snapshot

    // Those of the update that is being put together.
    private val changes = ArrayList<Change>()
    private val lines = ArrayList<String>()

    override suspend fun fetch(afresh: Boolean): List<Update> {
        own.session = document.session
        val updates = own.fetch(afresh)
        val isReset = updates.any(Update::reset)
        checkOwn(document, if (isReset) listOf(own.snapshot.tree) else updates.flatMap { it.changes.map(Change::node) })
        if (isReset) startAgain()
        val url = snapshot.url
        changes.clear()
        lines.clear()
        updates.forEach(::takeOwn)
        followFrames()
        if (!isReset && changes.isEmpty() && own.snapshot.url == url) return emptyList()
        snapshot = snapshot.withText(wholeText())
        if (isReset) return listOf(resetTo(snapshot, seq))
        val text = if (snapshot.text == null) "" else joinedLines(lines)
        val changedAt = updates.lastOrNull()?.changedAt ?: System.currentTimeMillis().toDouble()
        val message = Message(++seq, changes.toList(), text, updates.sumOf(Update::mutationCount), changedAt)
        return listOf(Update(message, snapshot))
    }

    override fun close() {
        own.close()
        inner.values.forEach(Mirror::close)
    }

    private fun startAgain() {
        inner.values.forEach(Mirror::close)
        inner.clear()
        frames = emptyList()
        snapshot = own.snapshot
        seq = 0
    }

    /** The parent's runtime knows its frames only as unavailable. */
    private fun takeOwn(update: Update) {
        if (update.reset) return
        val remarked = update.changes.map { change ->
            val frame = frames.find { change.op == Change.Op.UPDATE && it.slot.ref == change.node.ref }
            val node = change.node.toRecord()
            changeOf(change.op, change.path, if (frame == null) node else marked(node, frame.mark))
        }
        val text = slotsIn(own.joints).fold(update.text) { text, slot ->
            frames.find { it.prefix == slot.prefix }?.let { graftText(text, slot, it.mark) } ?: text
        }
        publish(remarked, text)
    }

    private suspend fun followFrames() {
        val before = frames
        frames = framesIn(document, own.joints)
        for (old in before) if (frames.none { it.prefix == old.prefix }) leave(old.slot, FOREIGN)
        for (frame in frames) frame.attempt { follow(frame) } ?: leave(frame.slot, frame.mark)
    }

    private suspend fun follow(frame: Frame) {
        val known = inner[frame.prefix]?.takeIf { it.document.session.frame === frame.session.frame }
        val channel = mapOf("channel" to "webkit", "channelName" to frame.session.host.frames?.channelName)
        val mirror = known ?: JoinedMirror(frame, params - "root" - "cursor" + channel)
        inner[frame.prefix] = mirror
        mirror.document = frame
        val update = mirror.fetch(afresh = known == null).firstOrNull()
        val (path, element) = snapshot.tree.locate(frame.slot.ref) ?: return
        if (update?.reset == true || element.origin != frame.origin) {
            replace(frame.slot, frame.mark, mirror.snapshot)
        } else if (update != null) {
            publish(moved(update.changes.map { changeOf(it.op, it.path, it.node.toRecord()) }, path), update.text)
        }
    }

    private fun leave(slot: Slot, mark: Marking) {
        inner.remove(slot.prefix)?.close()
        if (snapshot.tree.locate(slot.ref)?.second?.unavailable != mark.value) replace(slot, mark, null)
    }

    private fun replace(slot: Slot, mark: Marking, content: Snapshot?) {
        val (path, element) = snapshot.tree.locate(slot.ref) ?: return
        val old = element.withChildren(emptyList()).toRecord()
        val new = marked(old, mark, content?.tree?.toRecord())
        val added = graftText("+ ${slot.line} $FOREIGN", slot, mark, content?.text.orEmpty())
        val pair = listOf(changeOf(Change.Op.REMOVE, path, old), changeOf(Change.Op.ADD, path, new))
        publish(pair, "- ${slot.line}\n$added")
    }

    private fun publish(more: List<Record>, text: String) {
        val typed = more.map { Change(it, own.snapshot.documentId) }
        snapshot = snapshot.after(typed, own.snapshot.url, own.snapshot.nextRef?.toLong())
        changes += typed
        lines += text
    }

    private fun wholeText(): String? = own.snapshot.text?.let { ownText ->
        frames.fold(ownText) { text, frame ->
            graftText(text, frame.slot, frame.mark, inner[frame.prefix]?.snapshot?.text.orEmpty())
        }
    }
}

private fun Node.toRecord() = Record(toWire())

private fun changeOf(op: Change.Op, path: List<Int>, node: Record) =
    Record(mapOf("op" to op.word, "path" to path.map(Int::toLong), "node" to node.fields))

/** The path to the node with this ref, and that node. */
private fun Node.locate(wanted: String): Pair<List<Int>, Node>? {
    if (ref == wanted) return emptyList<Int>() to this
    return children.withIndex().firstNotNullOfOrNull { (index, child) ->
        child.locate(wanted)?.let { (path, node) -> listOf(index) + path to node }
    }
}
