package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.excerpt

// WebView may report a new page after a script was already sent to it, so a reply gets a moment to come.
private const val LOST_AFTER_MS = 500L

internal class Dialog(val message: String, val answer: (accept: Boolean, text: String?) -> Unit)

/**
 * The requests that are out with the host. Each ends once: by its answer, a timeout, a navigation, a dialog or the end.
 */
internal class Transport(val host: Host, val timeoutMs: Long, private val secrets: Secrets) {
    val loop = Loop()
    private val pending = LinkedHashSet<Request>()
    private var dialog: Dialog? = null

    /** While an action enters a secret, which a dialog may quote. */
    var hidesDialogs = false

    /** Why the bridge has ended, if it has. */
    @Volatile
    var ended: String? = null
        private set

    suspend fun <T> ask(lostOnNavigation: Boolean = false, request: (Done<T>) -> Unit): T {
        checkReady()
        var out: Request? = null
        val late = { Result.failure<T>(BridgeException("timeout", "the page did not answer in $timeoutMs ms")) }
        try {
            return loop.await(timeoutMs, late) { done ->
                out = Request(lostOnNavigation) { done(Result.failure(it)) }.also(pending::add)
                request(done)
            }
        } finally {
            out?.let(pending::remove)
        }
    }

    fun checkReady() {
        checkOpen()
        dialog?.let { throw blockedBy(it) }
    }

    fun pageStarted() {
        loop.post {
            dismissDialog()
            val sent = pending.filter { it.lostOnNavigation }
            loop.post(LOST_AFTER_MS) {
                sent.forEach { it.fail(BridgeException("navigated", "the page navigated before it replied")) }
            }
        }
    }

    fun dialogOpened(opened: Dialog) {
        loop.post {
            dismissDialog()
            dialog = opened
            if (ended != null) dismissDialog() else pending.forEach { it.fail(blockedBy(opened)) }
        }
    }

    fun answerDialog(accept: Boolean, text: String?) {
        checkOpen()
        val open = dialog ?: throw BridgeException("not_found", "no dialog is open")
        dialog = null
        host.deliver { open.answer(accept, text) }
    }

    fun end(why: String) {
        ended = ended ?: why
        loop.post {
            dismissDialog()
            pending.forEach { it.fail(BridgeException("gone", why)) }
        }
    }

    private fun checkOpen() {
        ended?.let { throw BridgeException("gone", it) }
    }

    private fun dismissDialog() {
        dialog?.let { open -> host.deliver { open.answer(false, null) } }
        dialog = null
    }

    private fun blockedBy(open: Dialog): BridgeException {
        val words = if (hidesDialogs) "" else ": ${excerpt(secrets.hide(open.message), 240)}"
        return BridgeException("dialog_open", "a dialog is open$words. Answer it with handleDialog.")
    }

    private class Request(val lostOnNavigation: Boolean, val fail: (BridgeException) -> Unit)
}
