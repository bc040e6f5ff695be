package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Dispatched
import dev.axbridge.Outcome
import dev.axbridge.malformed
import dev.axbridge.px
import dev.axbridge.toPoint
import dev.axbridge.wire.Record

private val REFUSED_AT_THE_DOOR = setOf("bad_request", "stale_ref", "not_installed", "origin_denied")
private const val POLL_MS = 30L
private const val MAX_LOSSES = 20
private const val NAVIGATION_GRACE_MS = 5_000L

/** An action that awaits its outcome. It has no id if its first reply never came. */
internal class Begun(val id: Any?, val documentId: String?)

/** The two steps of an action: dispatch it once, then ask for its outcome until the page has settled. */
internal class Actor(private val session: Session) {
    private val settling = session.withSecrets(mapOf("quietMs" to session.quietMs, "limitMs" to session.limitMs))

    /** The action that a dialog held up. */
    var interrupted: Begun? = null

    /** Runs any action of the wire. */
    suspend fun act(method: String, makeParams: () -> Params): Outcome {
        val params = dispatched(Dispatched.NO, makeParams)
        val native = params["native"] == true
        val browser =
            dispatched(Dispatched.NO) {
                session.line.checkReady()
                if (native) session.host.needBrowser("a native click") else null
            }
        interrupted = null
        val (started, id) =
            try {
                session.call(method, settling + params, acts = true).let { it to it.need("id", Record::id) }
            } catch (error: BridgeException) {
                val refused = native || error.code in REFUSED_AT_THE_DOOR
                return withoutReply(error.orDispatched(if (refused) Dispatched.NO else Dispatched.UNKNOWN))
            }
        val begun = Begun(id, session.documentId)
        if (browser != null) resumable(begun) { tap(browser, started) }
        return finish(begun)
    }

    /** The outcome of an action that was dispatched. */
    suspend fun finish(begun: Begun): Outcome =
        resumable(begun) {
            dispatched(Dispatched.YES) {
                val result = settle(begun, session.limitMs)
                val documentId = result.text("documentId")
                val outcome = Outcome(if (documentId == begun.documentId) result else asNavigated(result))
                session.refs.rememberChanges(documentId, outcome.changes)
                session.refs.remember(documentId, listOfNotNull(outcome.node))
                outcome
            }
        }

    /** The outcome of an action that is known to have navigated. */
    suspend fun arrive(): Outcome = finish(Begun(dispatched(Dispatched.YES) { watch() }.id, null))

    suspend fun watch(params: Params = emptyMap()): Begun =
        Begun(session.read("watch", settling + params, LOST, MAX_LOSSES).need("id", Record::id), session.documentId)

    suspend fun settle(begun: Begun, limitMs: Int): Record {
        val allowed = limitMs + NAVIGATION_GRACE_MS + session.line.timeoutMs
        val deadline = nowMs() + allowed
        while (nowMs() < deadline) {
            session.pause(POLL_MS)
            val result = session.read("settle", mapOf("id" to begun.id), LOST, MAX_LOSSES)
            if (result.need("done", Record::flag)) return result
        }
        throw BridgeException(
            "timeout",
            "the page did not settle in $allowed ms. Take a snapshot to see where it stands.",
        )
    }

    /** Keeps an action that a dialog interrupts, so that `handleDialog` can give its outcome. */
    inline fun <T> resumable(begun: Begun, work: () -> T): T =
        try {
            work()
        } catch (error: BridgeException) {
            if (error.code == "dialog_open" && error.dispatched != Dispatched.NO) interrupted = begun
            throw error
        }

    /** An action whose reply was lost with its document has navigated. Any other failure stands. */
    private suspend fun withoutReply(error: BridgeException): Outcome {
        val before = session.documentId
        val lost = error.dispatched == Dispatched.UNKNOWN && error.code in LOST
        if (lost && (error.code == "navigated" || hasLeft(before))) return arrive()
        return resumable(Begun(null, before)) { throw error }
    }

    private suspend fun hasLeft(documentId: String?): Boolean {
        repeat(3) {
            session.pause(RETRY_MS)
            try {
                session.install()
            } catch (error: BridgeException) {
                if (error.code !in LOST) return false
            }
            if (documentId != null && session.documentId != documentId) return true
        }
        return false
    }

    private suspend fun tap(browser: Browser, started: Record) {
        val (x, y) =
            dispatched(Dispatched.NO) {
                val point = started.record("point")?.toPoint() ?: throw malformed("it has no point to tap")
                val seen = started.need("visualViewport", Record::record)
                val width = seen.px("width").takeIf { it > 0 } ?: throw malformed("the viewport has no width")
                (point.x - seen.px("x")) / width to (point.y - seen.px("y")) / width
            }
        dispatched(Dispatched.UNKNOWN) { session.line.ask { browser.tap(x, y, it) } }
    }

    private fun asNavigated(result: Record): Record =
        if (result.text("effect") == "navigated") result
        else
            Record(
                result.fields.filterKeys { it in setOf("done", "url", "quiet", "documentId", "nextRef") } +
                    ("effect" to "navigated")
            )
}
