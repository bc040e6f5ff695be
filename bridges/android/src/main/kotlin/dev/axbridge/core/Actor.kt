package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Dispatched
import dev.axbridge.malformed
import dev.axbridge.toBounds
import dev.axbridge.toPoint
import dev.axbridge.wire.FIRST_POLLS_MS
import dev.axbridge.wire.Record
import dev.axbridge.wire.SECRET_ACTIONS

private val REFUSED_BEFORE_DISPATCH = setOf("bad_request", "stale_ref", "not_installed", "origin_denied")
private const val POLL_MS = 30L
private const val NAVIGATION_GRACE_MS = 5_000L

/** An action that awaits its outcome. It has no id if its first reply never came. */
internal class StartedAction(val id: Any?, val session: Session, val documentId: String? = session.documentId) {
    /** The caller asked for a native tap, and the host has not tried it yet. No page gets a tap otherwise. */
    var owesTap = false
}

/**
 * The two steps of an action: dispatch it once, then ask for its outcome until the page has settled.
 *
 * An outcome is the wire's record. With `maxTokens`, it also holds a tool's reply.
 */
internal class Actor(private val session: Session) {
    private val transport = session.transport
    private val turns = ArrayDeque<Any>()
    private var loadFailure: BridgeException? = null

    val sightings = Sightings()

    /** Gives the outcome of the action that a dialog held up. */
    var interrupted: (suspend (maxTokens: Int?) -> Record)? = null

    /** Whether an action is waiting for its outcome. Safe on any thread. */
    @Volatile
    var isActing = false
        private set

    /** Runs [work] once every earlier action has its outcome or error. A load that fails meanwhile is its error. */
    suspend fun <T> inTurn(work: suspend () -> T): T {
        val turn = Any().also(turns::add)
        isActing = true
        try {
            while (turns.first() !== turn) session.pause(POLL_MS)
            loadFailure = null
            val result = runCatching { work() }
            val error = result.exceptionOrNull()
            val failure = loadFailure
            val wasSent = error == null || (error is BridgeException && error.dispatched != Dispatched.NO)
            if (failure == null || !wasSent) return result.getOrThrow()
            // The error page is still on its way, and the next navigation would take it for its own arrival.
            unless(setOf("timeout", "dialog_open", "gone")) { untilLoaded() }
            throw failure
        } finally {
            if (turns.first() === turn) loadFailure = null
            turns.remove(turn)
            isActing = turns.isNotEmpty()
        }
    }

    fun loadFailed(why: String) {
        if (turns.isNotEmpty()) loadFailure = loadError(why)
    }

    /** Sends the action, at most once, and finishes it. With [hold], the result may only say `ready`. */
    suspend fun dispatch(
        method: String,
        params: Params,
        maxTokens: Int?,
        doer: Session = session,
        hold: Boolean = false,
    ): Record {
        val native = params["native"] == true
        dispatched(Dispatched.NO) {
            transport.checkReady()
            if (native) session.host.needBrowser("a native tap")
        }
        val canTap = true.takeIf { session.host.browser != null && maxTokens == null }
        interrupted = null
        sightings.clear()
        val action = if (method == "tool") params["name"] else method
        transport.hidesDialogs = action in SECRET_ACTIONS
        val entry = if (action in SECRET_ACTIONS) dispatched(Dispatched.NO) { doer.entryIn(params) } else null
        val adds = action == "type" || (params["arguments"] as? Map<*, *>)?.get("append") == true
        fun remember(documentId: String?) = entry?.text?.let { session.secrets.remember(it, documentId, adds) }
        val id =
            try {
                val first = doer.call(
                    method,
                    session.settling + (entry?.params ?: params) + ("canTap" to canTap),
                    acts = true,
                )
                // The runtime refused a tool's arguments, or gave a preview.
                if (method == "tool" && "reply" in first) return first
                if (first.flag("secret") != false) remember(doer.documentId)
                first.need("id", Record::id)
            } catch (error: BridgeException) {
                val refused = native || error.code in REFUSED_BEFORE_DISPATCH
                if (!refused && error.dispatched != Dispatched.NO) remember(null)
                val answer = if (refused) Dispatched.NO else Dispatched.UNKNOWN
                return withoutReply(error.orDispatched(answer), maxTokens, doer)
            }
        try {
            return finish(StartedAction(id, doer).apply { owesTap = native }, maxTokens, hold)
        } catch (error: BridgeException) {
            if (error.code != "dialog_open" || error.dispatched != Dispatched.YES) throw error
            // A dialog may stand between two of the action's events.
            throw BridgeException(error.code, error.message, Dispatched.UNKNOWN)
        }
    }

    /** The outcome of an action that was dispatched. */
    private suspend fun finish(started: StartedAction, maxTokens: Int?, hold: Boolean = false): Record {
        val outcome = resumable(started) {
            try {
                settle(started, session.limitMs, maxTokens, hold)
            } catch (error: BridgeException) {
                if (started.owesTap) throw BridgeException(error.code, error.message, Dispatched.NO, error.cause)
                throw error.orDispatched(Dispatched.YES)
            }
        }
        return if (hold) outcome else ended(outcome)
    }

    /** The action has its whole outcome. */
    fun ended(outcome: Record): Record {
        transport.hidesDialogs = false
        // An app may not forward onReceivedError.
        if (outcome.fields["url"].toString().startsWith("chrome-error:")) throw loadError("an error page is shown")
        return outcome
    }

    /** The outcome of an action that is known to have navigated. */
    suspend fun arrive(maxTokens: Int?, doer: Session = session): Record =
        finish(dispatched(Dispatched.YES) { watch(mapOf("arrived" to true), doer) }, maxTokens)

    /** Starts an action that sends no events, and so is safe to repeat. */
    suspend fun watch(params: Params, watcher: Session = session, method: String = "watch"): StartedAction {
        val first = watcher.read(method, session.settling + params, LOST, MAX_LOSSES)
        return StartedAction(first.need("id", Record::id), watcher)
    }

    suspend fun settle(started: StartedAction, limitMs: Int, maxTokens: Int? = null, hold: Boolean = false): Record {
        val doer = started.session
        val params = mapOf("id" to started.id, "startedIn" to started.documentId, "maxTokens" to maxTokens) +
            ("hold" to true.takeIf { hold })
        val allowed = limitMs + NAVIGATION_GRACE_MS + transport.timeoutMs
        var deadline = nowMs() + allowed
        var polls = 0
        while (nowMs() < deadline) {
            session.pause(FIRST_POLLS_MS.getOrElse(polls++) { POLL_MS })
            // An error page gets no onPageStarted when it commits, so a script that it cuts off would only time out.
            loadFailure?.let { throw it }
            val seen = if (doer.frame == null) sightings.toParams(::isLoading) else emptyMap()
            val result = doer.read("settle", params + seen, LOST, MAX_LOSSES)
            if (started.owesTap && doer.documentId != started.documentId) {
                throw BridgeException("stale_ref", "the page navigated before the tap. Take a new snapshot.")
            }
            if (result.need("done", Record::flag)) return result.also { sightings.expectEchoes(it.fields) }
            if (hold && result.flag("ready") == true) return result
            if (started.owesTap && result.flag("tapNow") == true) {
                tap(started, result)
                polls = 0
                deadline = nowMs() + allowed
            }
        }
        throw BridgeException(
            "timeout",
            "the page did not settle in $allowed ms. Take a snapshot to see where it stands.",
        )
    }

    suspend fun untilLoaded() {
        if (session.host.browser == null) return
        val deadline = nowMs() + transport.timeoutMs
        do {
            if (nowMs() > deadline) {
                throw BridgeException("timeout", "the page did not load in ${transport.timeoutMs} ms")
            }
            session.pause(POLL_MS)
        } while (isLoading())
    }

    private suspend fun isLoading() = session.host.browser?.let { transport.ask(request = it::isLoading) } == true

    /** Keeps an action that a dialog interrupts, so that `handleDialog` can give its outcome. */
    private inline fun <T> resumable(started: StartedAction, work: () -> T): T =
        try {
            work()
        } catch (error: BridgeException) {
            if (error.code == "dialog_open" && error.dispatched != Dispatched.NO) interrupted = { finish(started, it) }
            throw error
        }

    /** An action whose reply was lost with its document has navigated. Any other failure stands. */
    private suspend fun withoutReply(error: BridgeException, maxTokens: Int?, doer: Session): Record {
        val before = doer.documentId
        val lost = error.dispatched == Dispatched.UNKNOWN && error.code in LOST
        if (lost && (error.code == "navigated" || hasLeft(doer, before))) return arrive(maxTokens, doer)
        return resumable(StartedAction(null, doer, before)) { throw error }
    }

    private suspend fun hasLeft(doer: Session, documentId: String?): Boolean {
        repeat(3) {
            session.pause(RETRY_MS)
            try {
                doer.install()
            } catch (error: BridgeException) {
                if (error.code !in LOST) return false
            }
            if (documentId != null && doer.documentId != documentId) return true
        }
        return false
    }

    private suspend fun tap(started: StartedAction, step: Record) {
        val browser = session.host.needBrowser("a native tap")
        val point = step.need("point", Record::record).toPoint()
        val seen = step.need("visualViewport", Record::record).toBounds()
        if (seen.width <= 0) throw malformed("the viewport has no width")
        val (x, y) = (point.x - seen.x) / seen.width to (point.y - seen.y) / seen.width
        transport.checkReady()
        started.owesTap = false
        dispatched(Dispatched.UNKNOWN) { transport.ask { browser.tap(x, y, it) } }
    }

    private fun loadError(why: String) = BridgeException("load_failed", "the page did not load: $why", Dispatched.YES)
}
