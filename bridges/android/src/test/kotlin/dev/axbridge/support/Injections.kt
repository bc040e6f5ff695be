package dev.axbridge.support

import android.net.Uri
import android.os.Handler
import android.os.Looper
import android.webkit.WebView
import androidx.webkit.JavaScriptExecutionException
import androidx.webkit.JavaScriptReplyProxy
import androidx.webkit.ScriptHandler
import androidx.webkit.WebMessageCompat
import androidx.webkit.WebViewCompat.WebMessageListener
import androidx.webkit.WebViewFeature
import androidx.webkit.WebViewOutcomeReceiver
import dev.axbridge.wire.Record
import dev.axbridge.wire.writeJson
import java.util.concurrent.CompletableFuture
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.CopyOnWriteArrayList

/**
 * A test double for what androidx.webkit puts into a [Tab]'s frames. Its comments name the parts of Chromium's
 * components/js_injection that it follows. The worlds, and the origins that a listener is told, are real.
 */
internal class Injections(
    private val view: WebView,
    private val mainFrame: String?,
    private val command: (String, Array<out Pair<String, Any?>>) -> CompletableFuture<Record>,
) {
    private val main = Handler(Looper.mainLooper)
    private val listeners = ConcurrentHashMap<String, WebMessageListener>()
    private val contexts = ConcurrentHashMap<Long, Context>()
    private val proxies = HashMap<Pair<String, String>, Proxy>()

    /** Each message that went to a frame, with that frame's origin. */
    val posted = CopyOnWriteArrayList<Pair<String, String>>()

    val isUnused: Boolean
        get() = listeners.isEmpty()

    // JsCommunication::RunScripts: in the order of adding, in each later document whose origin matches.
    fun addScript(script: String, rules: Set<String>, world: String? = null): ScriptHandler {
        val source = "source" to "if (${matches(rules)}) {\n$script\n}"
        val added = send("Page.addScriptToEvaluateOnNewDocument", source, "worldName" to world).join()
        val id = "identifier" to added.text("identifier")
        return ScriptHandler { send("Page.removeScriptToEvaluateOnNewDocument", id) }
    }

    // JsBinding::Install: a plain property of the world's window, with postMessage and onmessage.
    fun addListener(name: String, rules: Set<String>, world: String?, listener: WebMessageListener) {
        require(listeners.put(name, listener) == null) { "$name was already added" }
        send("Runtime.addBinding", "name" to name, "executionContextName" to world).join()
        val install = """{
            const post = window.$name
            delete window.$name
            if (${matches(rules)}) window.$name = window[Symbol.for("$name")] = { postMessage: (text) => post(text) }
        }"""
        addScript(install, setOf("*"), world)
    }

    /** Runs a script in the page's world of the latest frame on that origin. */
    fun runIn(origin: String, script: String): Any? {
        val frame = contexts.toSortedMap().values.last { it.isDefault && it.origin == origin }
        return evaluate(frame, script).join()
    }

    fun hear(method: String, params: Record) {
        when (method) {
            "Runtime.executionContextCreated" ->
                params.record("context")!!.let { contexts[it.whole("id")!!] = Context(it) }
            "Runtime.executionContextDestroyed" -> contexts.remove(params.whole("executionContextId")!!)
            "Runtime.executionContextsCleared" -> contexts.clear()
            "Runtime.bindingCalled" -> received(params)
        }
    }

    // JsToBrowserMessaging::PostMessage: the origin is the browser's, and a proxy belongs to one document.
    private fun received(call: Record) {
        val name = call.text("name")!!
        val listener = listeners[name] ?: return
        val context = contexts[call.whole("executionContextId")!!] ?: return
        val origin = contexts.values.find { it.isDefault && it.frame == context.frame }?.origin ?: context.origin
        val proxy = proxies.getOrPut(name to context.id) { Proxy(name, context, origin) }
        val message = WebMessageCompat(call.text("payload"))
        listener.onPostMessage(view, message, Uri.parse(origin), context.frame == mainFrame, proxy)
    }

    private fun matches(rules: Set<String>): String {
        require(rules.all { it == "*" || "://" in it }) { "invalid origin rule in $rules" }
        return if ("*" in rules) "true" else "${writeJson(rules.toList())}.includes(self.origin)"
    }

    private fun evaluate(context: Context, script: String) =
        send("Runtime.evaluate", "expression" to script, "uniqueContextId" to context.id, OBEY_CSP)
            .thenApply { it.record("result")?.fields?.get("value") }

    private fun send(method: String, vararg params: Pair<String, Any?>) =
        command(method, params.filter { it.second != null }.toTypedArray())

    private class Context(wire: Record) {
        val id = wire.text("uniqueId")!!
        val origin = wire.text("origin")!!
        val frame = wire.record("auxData")!!.text("frameId")
        val isDefault = wire.record("auxData")!!.flag("isDefault") == true
    }

    private inner class Proxy(val name: String, val context: Context, val origin: String) : JavaScriptReplyProxy() {
        // JsBinding::OnPostMessage: nothing tells of a message whose document has gone.
        override fun postMessage(message: String) {
            WebViewFeature.need(WebViewFeature.LISTENER)
            posted.add(origin to message)
            evaluate(context, "void window[Symbol.for('$name')].onmessage({ data: ${writeJson(message)} })")
        }

        // JsBinding::OnExecuteJavaScript and JsReplyProxy: the value comes JSON-encoded.
        override fun executeJavaScript(
            script: String,
            receiver: WebViewOutcomeReceiver<String, JavaScriptExecutionException>?,
        ) {
            WebViewFeature.need(WebViewFeature.WORLDS)
            evaluate(context, script).whenComplete { value, error ->
                main.post {
                    if (error == null) {
                        receiver?.onResult(writeJson(value))
                    } else {
                        receiver?.onError(JavaScriptExecutionException())
                    }
                }
            }
        }
    }
}

private val OBEY_CSP = "allowUnsafeEvalBlockedByCSP" to false
