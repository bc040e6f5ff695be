package dev.axbridge.webview

import android.os.Handler
import dev.axbridge.BridgeException
import dev.axbridge.core.Done
import dev.axbridge.core.HostFrame
import dev.axbridge.core.HostFrames
import dev.axbridge.core.Params
import dev.axbridge.wire.writeJson

private const val MAX_LINKS = 200
private const val DOUBT_AFTER_MS = 50L
private const val GRACE_MS = 200L
private const val ASK_AGAIN_MS = 500L
private const val MAX_ASKS = 10

/**
 * The frames whose relay has spoken. Its state lives on the main thread.
 *
 * A message to a document that has gone is dropped without a word. But a WebView runs all of a page's frames on one
 * thread, so a frame has gone if it is still silent when the top document has answered a later script, in [askPage].
 */
internal class FrameLinks(
    override val channelName: String,
    private val main: Handler,
    private val askPage: (answered: () -> Unit) -> Unit,
) : HostFrames {
    private val links = LinkedHashMap<Any, Link>()
    private var calls = 0L

    @Volatile override var onNews: () -> Unit = {}

    /** [sender] stands for one document, and [origin] is the platform's word. */
    fun hear(sender: Any, origin: String, message: String, post: (String) -> Unit) {
        val link = links.getOrPut(sender) { Link(sender, origin, post) }
        if (links.size > MAX_LINKS) links.values.first().drop()
        val id = message.substringBefore(' ')
        if (id.isEmpty()) onNews() else link.waiting.remove(id)?.invoke(Result.success(message.substringAfter(' ')))
    }

    override fun find(done: Done<Map<String, HostFrame>>) {
        main.post {
            val asked = links.values.toList()
            val places = HashMap<Link, String>()
            if (asked.isEmpty()) done(Result.success(emptyMap()))
            for (link in asked) {
                link.send("") { answer ->
                    places[link] = answer.getOrNull().orEmpty()
                    if (places.size == asked.size) done(Result.success(undisputed(places)))
                }
            }
        }
    }

    /** A place is the frame's own word. If two claim one, neither gets what is meant for the other. */
    private fun undisputed(places: Map<Link, String>): Map<String, HostFrame> =
        places.keys.groupBy(places::getValue).filter { it.key != "" && it.value.size == 1 }.mapValues { it.value[0] }

    private inner class Link(val sender: Any, override val origin: String, val post: (String) -> Unit) : HostFrame {
        val waiting = HashMap<String, Done<String?>>()
        private var hasGone = false

        override fun call(method: String, params: Params, done: Done<String?>) {
            val call = writeJson(listOf(method, params))
            main.post { send(call, done) }
        }

        fun send(call: String, done: Done<String?>) {
            val id = "${++calls}"
            waiting[id] = done
            if (hasGone || runCatching { post("$id $call") }.isFailure) return drop()
            main.postDelayed({ doubt(id, MAX_ASKS) }, DOUBT_AFTER_MS)
        }

        fun drop() {
            if (!hasGone) links.remove(sender)
            hasGone = true
            val gone = BridgeException("gone", "the frame has left the page, or has navigated")
            waiting.values.toList().also { waiting.clear() }.forEach { it(Result.failure(gone)) }
        }

        // The page's answer is lost if it navigates, so it is asked again.
        private fun doubt(id: String, asksLeft: Int) {
            if (id !in waiting || asksLeft == 0) return
            askPage { main.postDelayed({ if (id in waiting) drop() }, GRACE_MS) }
            main.postDelayed({ doubt(id, asksLeft - 1) }, ASK_AGAIN_MS)
        }
    }
}
