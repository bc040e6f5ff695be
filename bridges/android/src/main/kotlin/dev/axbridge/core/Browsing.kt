package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Dispatched
import dev.axbridge.Snapshot
import dev.axbridge.badRequest
import dev.axbridge.excerpt
import dev.axbridge.wire.NAVIGABLE_URL
import dev.axbridge.wire.Record

private const val HISTORY_WAIT_MS = 2_000

/** What the browser does, not the page: navigation, screenshots and JavaScript dialogs. */
internal class Browsing(private val session: Session, private val actor: Actor) {
    private val transport = session.transport

    /** A failed load is `no_reply` here, as in release 0.1.0. */
    suspend fun navigate(url: String, maxTokens: Int? = null): Record =
        try {
            load(url, maxTokens)
        } catch (error: BridgeException) {
            if (error.code != "load_failed") throw error
            throw BridgeException("no_reply", error.message, error.dispatched)
        }

    private suspend fun load(url: String, maxTokens: Int?): Record = actor.inTurn {
        dispatched(Dispatched.NO) {
            if (!NAVIGABLE_URL.matches(url)) {
                throw badRequest("give a whole http, https or file URL, or about:blank, not ${excerpt(url)}")
            }
            if (!session.origins.allows(url)) {
                throw BridgeException("origin_denied", "${excerpt(url)} is not in allowedOrigins")
            }
            transport.checkReady()
        }
        val browser = session.host.browser ?: return@inTurn actor.dispatch("navigate", mapOf("url" to url), maxTokens)
        // Nothing is asked of the old page, so that one that is stuck or denied can be left.
        dispatched(Dispatched.UNKNOWN) {
            transport.ask { browser.load(url, it) }
            actor.untilLoaded()
        }
        actor.arrive(maxTokens)
    }

    /** The page goes back by itself, because the browser's way skips each page that was left without a real touch. */
    suspend fun back(maxTokens: Int? = null): Record = actor.inTurn {
        try {
            actor.dispatch("back", emptyMap(), maxTokens)
        } catch (error: BridgeException) {
            val isDenied = error.code == "origin_denied" && error.dispatched == Dispatched.NO
            val browser = session.host.browser?.takeIf { isDenied } ?: throw error
            dispatched(Dispatched.UNKNOWN) { leaveDeniedPage(browser) }
            actor.arrive(maxTokens)
        }
    }

    /** With [marked], a snapshot with bounds, its refs are drawn on. */
    suspend fun screenshot(mask: Boolean, marked: Snapshot? = null): ByteArray {
        val browser = session.host.needBrowser("a screenshot")
        // No script guards a picture, so the same allowed document must be there before and after it.
        val before = marked?.documentId ?: session.install().text("documentId")
        val first = if (mask) session.masks() else null
        val encode = transport.ask { browser.capture(marked?.marks(), it) }
        val last = if (mask) session.masks() else null
        if (session.install().text("documentId") != before || first?.width != last?.width) {
            throw BridgeException("navigated", "the page navigated or zoomed meanwhile")
        }
        return encode(last?.let { first?.until(it) })
    }

    suspend fun handleDialog(accept: Boolean, text: String?, maxTokens: Int? = null): Record? = actor.inTurn {
        if (text != null && !accept) throw badRequest("text goes with accept = true")
        transport.answerDialog(accept, text)
        actor.interrupted?.let { resume ->
            actor.interrupted = null
            resume(maxTokens)
        }
    }

    /** This one script needs no guard: it tells the page nothing, and its result is not read. */
    private suspend fun leaveDeniedPage(browser: Browser) {
        val from = transport.ask(request = browser::historyIndex)
        suspend fun isStill() =
            transport.ask(request = browser::historyIndex) == from && !transport.ask(request = browser::isLoading)
        session.host.evaluate("history.back()") {}
        val deadline = nowMs() + HISTORY_WAIT_MS
        while (isStill() && nowMs() < deadline) session.pause(RETRY_MS)
        // The page has replaced history.back, or can't run scripts.
        if (isStill()) transport.ask(request = browser::back)
        actor.untilLoaded()
    }
}
