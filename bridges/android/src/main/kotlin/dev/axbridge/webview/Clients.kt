package dev.axbridge.webview

import android.os.Handler
import android.os.Looper
import android.webkit.WebChromeClient
import android.webkit.WebView
import android.webkit.WebViewClient
import androidx.webkit.WebViewCompat
import androidx.webkit.WebViewFeature
import dev.axbridge.AxBridge
import dev.axbridge.BridgeException
import dev.axbridge.BridgeOptions
import dev.axbridge.WebViewSupport
import java.lang.ref.WeakReference
import java.util.concurrent.CompletableFuture

/** A bridge whose hooks stand before the WebView's clients until it is closed. */
internal fun attachTo(webView: WebView, allowedOrigins: Set<String>, options: BridgeOptions): AxBridge = onMainThread {
    val (client, chromeClient) = webView.clients()
    val bridge = AxBridge(WebViewHost(webView), allowedOrigins, options, isolatesByDefault = webView.url == null)
    webView.setWebViewClient(BridgedWebViewClient(client, bridge))
    webView.setWebChromeClient(bridgedChromeClient(chromeClient, bridge))
    val view = WeakReference(webView)
    // The WebView may have been destroyed by then.
    bridge.onClose = { soon { runCatching { view.get()?.detach(bridge) } } }
    bridge
}

/** A client that the app has set since stays. */
private fun WebView.detach(bridge: AxBridge) {
    val (client, chromeClient) = clients()
    if (client is BridgedWebViewClient && client.bridge === bridge) setWebViewClient(client.app)
    if (chromeClient is BridgedChromeClient && chromeClient.bridge === bridge) setWebChromeClient(chromeClient.given)
}

// The getters came with API 26, and the library is compiled against API 24.
private fun WebView.clients(): Pair<WebViewClient, WebChromeClient?> {
    fun get(name: String) = WebView::class.java.getMethod(name).invoke(this)
    return try {
        get("getWebViewClient") as WebViewClient to get("getWebChromeClient") as WebChromeClient?
    } catch (_: NoSuchMethodException) {
        val getters = listOf(WebViewFeature.GET_WEB_VIEW_CLIENT, WebViewFeature.GET_WEB_CHROME_CLIENT)
        if (!getters.all(WebViewSupport::has)) {
            throw BridgeException(
                "unsupported",
                "before API 26, attach needs androidx.webkit. Add that, or use the constructor and forward the hooks.",
            )
        }
        WebViewCompat.getWebViewClient(this) to WebViewCompat.getWebChromeClient(this)
    }
}

internal fun isMainThread(): Boolean = Looper.myLooper() === Looper.getMainLooper()

/** On the main thread: at once, if that is this one. */
internal fun soon(task: () -> Unit) {
    if (isMainThread()) task() else Handler(Looper.getMainLooper()).post(task)
}

private fun <T> onMainThread(work: () -> T): T =
    CompletableFuture<Result<T>>().also { soon { it.complete(runCatching(work)) } }.get().getOrThrow()
