package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Cancellable
import dev.axbridge.Observer
import dev.axbridge.Snapshot
import dev.axbridge.Update
import dev.axbridge.UpdateListener
import dev.axbridge.malformed
import dev.axbridge.wire.Message
import dev.axbridge.wire.Record
import java.util.UUID
import java.util.concurrent.atomic.AtomicBoolean

private const val POLL_MS = 100L
private const val POLL_WITH_PORT_MS = 1_000L
private const val REST_MS = 10L

/**
 * Keeps a snapshot current from an observer's numbered changes, and starts afresh where they can't be trusted.
 *
 * Page scripts can take the port, so a pushed message is never read. It only prompts a poll, which the allow-list
 * guards.
 */
internal class Observation(
    private val session: Session,
    options: Params,
    private val listener: UpdateListener,
    private val open: MutableSet<Observation>,
) {
    private val loop = session.transport.loop
    private val browser = session.host.browser
    private val name = "__AXBRIDGE_OBSERVER_${UUID.randomUUID().toString().replace("-", "")}__"
    private val params =
        session.withSecrets(options) +
            mapOf("globalName" to name, "channel" to browser?.let { "port" }, "channelName" to browser?.let { name })
    private var identity: Pair<String?, Any>? = null
    private var seq = 0
    private var port: AutoCloseable? = null
    private var following: Cancellable? = null
    private val prompted = AtomicBoolean()

    @Volatile private var wake: Done<Unit>? = null

    @Volatile private var closed = false

    @Volatile
    lateinit var snapshot: Snapshot
        private set

    suspend fun start(): Observer {
        open.add(this)
        runCatching { install() }.onFailure { close() }.getOrThrow()
        following = loop.launch(::follow) { close() }
        return Observer(this)
    }

    /** Asks for a poll soon. Safe on any thread, and cheap however often a page calls it. */
    fun prompt() {
        if (!prompted.getAndSet(true)) wake?.invoke(Result.success(Unit))
    }

    fun close() {
        closed = true
        loop.post {
            following?.cancel()
            port?.close()
            port = null
            if (open.remove(this)) session.tell("disconnect", mapOf("globalName" to name))
        }
    }

    private suspend fun follow() {
        var failure: String? = null
        while (!closed) {
            loop.await(if (port == null) POLL_MS else POLL_WITH_PORT_MS, { Result.success(Unit) }) { done ->
                wake = done
                if (prompted.get()) done(Result.success(Unit))
            }
            session.pause(REST_MS)
            prompted.set(false)
            try {
                fetch(afresh = failure != null)
                failure = null
            } catch (error: BridgeException) {
                val isNews = error.code != failure
                failure = error.code
                if (error.code == "gone") return end(error)
                if (isNews) tell { onError(error) }
            }
        }
    }

    private fun end(error: BridgeException) {
        if (!closed) session.host.deliver { listener.onError(error) }
    }

    private suspend fun fetch(afresh: Boolean) {
        val after = mapOf("globalName" to name, "after" to seq)
        val polled = if (afresh) null else unless(setOf("not_found", "no_reply")) { session.read("poll", after) }
        if (polled != null && unless(setOf("no_reply", "limit")) { take(polled) } == true) return
        install()
        reset()
    }

    /** Whether the poll led on from the snapshot with nothing missing. */
    private fun take(polled: Record): Boolean {
        if (identityOf(polled) != identity) return false
        val documentId = polled.text("documentId")
        val last = polled.need("seq", Record::count)
        polled.record("snapshot")?.let {
            startFrom(it.changed("documentId" to documentId), last)
            reset()
            return true
        }
        for (wire in polled.records("messages")) {
            val message = Message(wire, documentId)
            if (message.overflow || message.seq != seq + 1) return false
            snapshot = snapshot.after(message.changes, message.url, polled.whole("nextRef"))
            seq = message.seq
            emit(message)
        }
        return seq == last
    }

    private suspend fun install() {
        val result = session.read("observe", params, LOST)
        startFrom(result.changed("observerId" to null, "seq" to null), result.need("seq", Record::count))
        identity = identityOf(result)
        port?.close()
        port = browser?.openPort(name, originOf(snapshot.url)?.takeIf { it.startsWith("http") } ?: "*", ::prompt)
        // The page may have changed before it got the port.
        prompt()
    }

    private fun startFrom(result: Record, seq: Int) {
        if ("tree" !in result) throw malformed("the observer's snapshot has no tree")
        snapshot = Snapshot(result)
        this.seq = seq
    }

    private fun identityOf(result: Record) = result.text("documentId") to result.need("observerId", Record::id)

    private fun reset() {
        val wire = Record(mapOf("seq" to seq.toLong(), "overflow" to true, "url" to snapshot.url))
        emit(Message(wire.changed("text" to snapshot.text), null))
    }

    private fun emit(message: Message) {
        val update = Update(message, snapshot)
        tell { onUpdate(update) }
    }

    private fun tell(news: UpdateListener.() -> Unit) = session.host.deliver { if (!closed) listener.news() }
}
