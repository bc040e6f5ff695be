package dev.axbridge.webview

import android.webkit.WebView
import androidx.webkit.JavaScriptExecutionException
import androidx.webkit.JavaScriptReplyProxy
import androidx.webkit.ScriptHandler
import androidx.webkit.WebViewCompat
import androidx.webkit.WebViewOutcomeReceiver
import dev.axbridge.core.EARLY_SCRIPT
import dev.axbridge.core.HOOKS_SCRIPT
import dev.axbridge.core.Origins
import dev.axbridge.core.RELAY_FUNCTION
import dev.axbridge.core.RUNTIME_SCRIPT
import dev.axbridge.core.originOf
import dev.axbridge.core.uniqueName

private const val WORLD = "axbridge"

/**
 * What androidx.webkit puts into each later document of one WebView. It is used on the main thread, and only for what
 * `WebViewSupport` has found. It never holds the WebView.
 */
internal class Injection(private val origins: Origins) {
    private val scripts = ArrayList<ScriptHandler>()
    private var isClosed = false
    private var top: JavaScriptReplyProxy? = null
    private var isolatedMark: String? = null

    fun addEarlyScript(view: WebView) = inPage(view, EARLY_SCRIPT, origins.rules + origins.frames)

    /** The runtime comes with the relay, because a frame's CSP may forbid `eval`. It starts at the first call. */
    fun linkFrames(view: WebView, links: FrameLinks, isolated: Boolean) {
        val name = links.channelName
        val relay = "$RELAY_FUNCTION(\"install\",{channelName:\"$name\",install:function(){$RUNTIME_SCRIPT}})"
        val listener = WebViewCompat.WebMessageListener { _, message, source, isMainFrame, proxy ->
            val origin = originOf("$source")?.takeIf { it in origins.frames && !isMainFrame && !isClosed }
            // It throws for a message that is no string.
            val text = runCatching { message.data }.getOrNull()
            if (origin != null && text != null) links.hear(proxy, origin, text, proxy::postMessage)
        }
        if (isolated) return inWorld(view, name, relay, origins.frames, listener)
        WebViewCompat.addWebMessageListener(view, name, origins.frames, listener)
        inPage(view, relay, origins.frames)
    }

    /** The platform gives a way into a world only with a message from it. */
    fun isolateTop(view: WebView) {
        val name = uniqueName("WORLD").also { isolatedMark = it }
        val hello = "if(window===top){const f=()=>$name.postMessage('');f();addEventListener('pageshow',f,true)}"
        inWorld(view, name, hello, origins.rules) { _, _, _, isMainFrame, proxy -> if (isMainFrame) top = proxy }
        inPage(view, "Object.defineProperty(window,'$name',{value:true})", origins.rules)
    }

    /**
     * Runs a script in the top document: in the isolated world if it has one, else in the page's. A mark that the page
     * can't remove tells which, so no page can draw the runtime into its own world. A lost reply is null.
     */
    fun evaluate(view: WebView, script: String, reply: (String?) -> Unit) {
        val mark = isolatedMark ?: return view.evaluateJavascript(script, reply)
        view.evaluateJavascript("window.$mark===true||$script") { result ->
            if (result != "true") reply(result) else top?.executeJavaScript(script, Receiver(reply)) ?: reply(null)
        }
    }

    /** The listeners stay: removing one would cut the app's own listeners off from the page that is showing. */
    fun close() {
        isClosed = true
        scripts.forEach(ScriptHandler::remove)
        scripts.clear()
    }

    private fun inPage(view: WebView, script: String, rules: Set<String>) {
        if (rules.isNotEmpty()) scripts += WebViewCompat.addDocumentStartJavaScript(view, script, rules)
    }

    /** An isolated world sees neither the page's timers nor its requests, so the hooks go into the page's. */
    private fun inWorld(
        view: WebView,
        name: String,
        script: String,
        rules: Set<String>,
        listener: WebViewCompat.WebMessageListener,
    ) {
        if (rules.isEmpty()) return
        val world = WebViewCompat.getExecutionWorld(view, WORLD)
        WebViewCompat.addWebMessageListener(view, name, rules, world, listener)
        val atStart = WebViewCompat.INJECTION_EVENT_DOCUMENT_START
        scripts += WebViewCompat.addJavaScriptOnEvent(view, script, atStart, rules, world)
        inPage(view, HOOKS_SCRIPT, rules)
    }

    private class Receiver(val reply: (String?) -> Unit) :
        WebViewOutcomeReceiver<String, JavaScriptExecutionException> {
        override fun onResult(result: String?) = reply(result)

        override fun onError(error: JavaScriptExecutionException) = reply(null)
    }
}
