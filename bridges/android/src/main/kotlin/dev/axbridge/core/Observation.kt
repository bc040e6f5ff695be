package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Cancellable
import dev.axbridge.Observer
import dev.axbridge.Snapshot
import dev.axbridge.UpdateListener
import dev.axbridge.frames.mirrorOf
import java.util.UUID
import java.util.concurrent.atomic.AtomicBoolean

private const val POLL_MS = 100L
private const val POLL_WITH_PORT_MS = 1_000L
private const val REST_MS = 10L

/** For a global of ours. */
internal fun uniqueName(kind: String): String = "__AXBRIDGE_${kind}_${UUID.randomUUID().toString().replace("-", "")}__"

/**
 * Keeps a [Mirror] current, and tells a listener.
 *
 * Page scripts can take the port, so a pushed message is never read. It only prompts a poll, which the allow-list
 * guards.
 */
internal class Observation(
    private val session: Session,
    options: Params,
    private val listener: UpdateListener,
    private val open: MutableSet<Observation>,
    private val onClose: () -> Unit = {},
) {
    private val loop = session.transport.loop
    private val browser = session.host.browser
    private val name = uniqueName("OBSERVER")
    private val params =
        session.withSecrets(options) +
            mapOf("globalName" to name, "channel" to browser?.let { "port" }, "channelName" to browser?.let { name })
    private val mirror = mirrorOf(session, params + ("includePageText" to (options["format"] == "text")), ::openPort)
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
        snapshot = runCatching { mirror.fetch(afresh = true) }.onFailure { close() }.getOrThrow().last().snapshot
        following = loop.launch({ follow(afresh = false) }) { close() }
        return Observer(this)
    }

    /** In place of [start]: the first update is a reset, as soon as the page can be read. */
    fun startWithReset() {
        loop.post {
            open.add(this)
            prompt()
            following = loop.launch({ follow(afresh = true) }) { close() }
        }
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
            if (open.remove(this)) mirror.close()
            session.host.deliver(onClose)
        }
    }

    private suspend fun follow(afresh: Boolean) {
        var failure = "".takeIf { afresh }
        while (!closed) {
            loop.await(if (port == null) POLL_MS else POLL_WITH_PORT_MS, { Result.success(Unit) }) { done ->
                wake = done
                if (prompted.get()) done(Result.success(Unit))
            }
            session.pause(REST_MS)
            prompted.set(false)
            try {
                for (update in mirror.fetch(afresh = failure != null)) {
                    snapshot = update.snapshot
                    tell { onUpdate(update) }
                }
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

    private fun openPort(first: Snapshot) {
        port?.close()
        port = browser?.openPort(name, originOf(first.url)?.takeIf { it.startsWith("http") } ?: "*", ::prompt)
        // The page may have changed before it got the port.
        prompt()
    }

    private fun tell(news: UpdateListener.() -> Unit) = session.host.deliver { if (!closed) listener.news() }
}
