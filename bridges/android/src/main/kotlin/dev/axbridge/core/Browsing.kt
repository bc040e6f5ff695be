package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Dispatched
import dev.axbridge.Outcome
import dev.axbridge.Snapshot
import dev.axbridge.badRequest
import dev.axbridge.excerpt

private val URL = Regex("(https?://[^/\\x00-\\x20]|file:///)[^\\x00-\\x1f\\x7f]*|about:blank", RegexOption.IGNORE_CASE)
private const val LOAD_POLL_MS = 50L

/** What the browser does, not the page: navigation, screenshots and JavaScript dialogs. */
internal class Browsing(private val session: Session, private val actor: Actor) {
    private val line = session.line

    suspend fun navigate(url: String): Outcome {
        dispatched(Dispatched.NO) {
            if (!URL.matches(url))
                throw badRequest("give a whole http, https or file URL, or about:blank, not ${excerpt(url)}")
            if (!session.origins.allows(url))
                throw BridgeException("origin_denied", "${excerpt(url)} is not in allowedOrigins")
            line.checkReady()
        }
        val browser = session.host.browser ?: return actor.act("navigate") { mapOf("url" to url) }
        // Nothing is asked of the old page, so that one that is stuck or denied can be left.
        load(browser) { browser.load(url, it) }
        return actor.arrive()
    }

    suspend fun back(): Outcome {
        val browser = session.host.browser ?: return actor.act("back") { emptyMap() }
        val begun = dispatched(Dispatched.NO) { unless(setOf("origin_denied")) { actor.watch() } }
        if (begun == null) {
            load(browser, browser::back)
            return actor.arrive()
        }
        actor.resumable(begun) { load(browser, browser::back) }
        return actor.finish(begun)
    }

    /** With [marked], a snapshot with bounds, its refs are drawn on. */
    suspend fun screenshot(marked: Snapshot? = null): ByteArray {
        val browser = session.host.needBrowser("a screenshot")
        // No script guards a picture, so the same allowed document must be there before and after it.
        val before = marked?.documentId ?: session.install().text("documentId")
        val encode = line.ask { browser.capture(marked?.marks(), it) }
        if (session.install().text("documentId") != before)
            throw BridgeException("navigated", "the page navigated meanwhile")
        return encode()
    }

    suspend fun handleDialog(accept: Boolean, text: String?): Outcome? {
        if (text != null && !accept) throw badRequest("text goes with accept = true")
        line.answerDialog(accept, text)
        val begun = actor.interrupted ?: return null
        actor.interrupted = null
        return actor.finish(begun)
    }

    private suspend fun load(browser: Browser, start: (Done<Unit>) -> Unit) =
        dispatched(Dispatched.UNKNOWN) {
            val deadline = nowMs() + line.timeoutMs
            line.ask(request = start)
            do {
                if (nowMs() > deadline)
                    throw BridgeException("timeout", "the page did not load in ${line.timeoutMs} ms")
                session.pause(LOAD_POLL_MS)
            } while (line.ask(request = browser::isLoading))
        }
}
