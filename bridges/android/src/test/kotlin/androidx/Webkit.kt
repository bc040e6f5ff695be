package androidx.webkit

import android.net.Uri
import android.os.Looper
import android.webkit.WebView
import dev.axbridge.support.Tab

// Test doubles of the parts of androidx.webkit 1.16 that the library calls. support/Injections.kt does their work.

object WebViewFeature {
    const val WORLDS = "JS_INJECTION_IN_FRAME_AND_WORLD"
    const val DOCUMENT_START = "DOCUMENT_START_SCRIPT"
    const val LISTENER = "WEB_MESSAGE_LISTENER"
    val ALL = setOf(WORLDS, DOCUMENT_START, LISTENER)

    /** What this WebView is to offer. */
    @Volatile var supported = ALL

    @JvmStatic fun isFeatureSupported(feature: String) = feature in supported

    internal fun need(feature: String) {
        if (feature !in supported) throw UnsupportedOperationException("This WebView lacks $feature")
        check(Looper.myLooper() != null) { "A WebView method was called off the main thread" }
    }
}

object WebViewCompat {
    fun interface WebMessageListener {
        fun onPostMessage(
            view: WebView,
            message: WebMessageCompat,
            sourceOrigin: Uri,
            isMainFrame: Boolean,
            replyProxy: JavaScriptReplyProxy,
        )
    }

    @JvmStatic
    fun addDocumentStartJavaScript(view: WebView, script: String, rules: Set<String>): ScriptHandler =
        view.needing(WebViewFeature.DOCUMENT_START).addScript(script, rules)

    @JvmStatic
    fun addWebMessageListener(view: WebView, name: String, rules: Set<String>, listener: WebMessageListener) =
        view.needing(WebViewFeature.LISTENER).addListener(name, rules, null, listener)

    @JvmStatic
    fun getExecutionWorld(view: WebView, name: String): JavaScriptExecutionWorld =
        view.needing(WebViewFeature.WORLDS).let { JavaScriptExecutionWorld(name) }

    @JvmStatic
    fun addJavaScriptOnEvent(
        view: WebView,
        script: String,
        event: Int,
        rules: Set<String>,
        world: JavaScriptExecutionWorld,
    ): ScriptHandler {
        require(event == 0) { "the double knows only document start" }
        return view.needing(WebViewFeature.WORLDS).addScript(script, rules, world.name)
    }

    @JvmStatic
    fun addWebMessageListener(
        view: WebView,
        name: String,
        rules: Set<String>,
        world: JavaScriptExecutionWorld,
        listener: WebMessageListener,
    ) = view.needing(WebViewFeature.WORLDS).addListener(name, rules, world.name, listener)

    private fun WebView.needing(feature: String) = (this as Tab).injections.also { WebViewFeature.need(feature) }
}

class JavaScriptExecutionWorld(val name: String)

class WebMessageCompat(val data: String?)

fun interface ScriptHandler {
    fun remove()
}

abstract class JavaScriptReplyProxy {
    abstract fun postMessage(message: String)

    abstract fun executeJavaScript(
        script: String,
        receiver: WebViewOutcomeReceiver<String, JavaScriptExecutionException>?,
    )
}

interface WebViewOutcomeReceiver<T, E : Throwable> {
    fun onResult(result: T)

    fun onError(error: E)
}

class JavaScriptExecutionException : Exception()
