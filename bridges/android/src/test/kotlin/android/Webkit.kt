package android.webkit

import android.graphics.Bitmap
import android.net.Uri
import android.view.View

abstract class WebView(width: Int, height: Int) : View(width, height) {
    val settings = WebSettings()
    abstract val progress: Int

    abstract val url: String?

    abstract fun getWebViewClient(): WebViewClient

    abstract fun getWebChromeClient(): WebChromeClient?

    abstract fun setWebViewClient(client: WebViewClient)

    abstract fun setWebChromeClient(client: WebChromeClient?)

    abstract fun setDownloadListener(listener: DownloadListener)

    abstract fun evaluateJavascript(script: String, callback: ValueCallback<String>?)

    abstract fun loadUrl(url: String)

    abstract fun goBack()

    abstract fun copyBackForwardList(): WebBackForwardList

    abstract fun postWebMessage(message: WebMessage, origin: Uri)

    fun createWebMessageChannel(): Array<WebMessagePort> = WebMessagePort(null).let { arrayOf(it, WebMessagePort(it)) }

    fun postVisualStateCallback(id: Long, callback: VisualStateCallback) = postOnAnimation { callback.onComplete(id) }

    abstract class VisualStateCallback {
        abstract fun onComplete(id: Long)
    }
}

class WebSettings {
    @Volatile var javaScriptEnabled = false
}

class WebBackForwardList(val currentIndex: Int)

fun interface ValueCallback<T> {
    fun onReceiveValue(value: T)
}

fun interface DownloadListener {
    fun onDownloadStart(url: String, userAgent: String, disposition: String, type: String, length: Long)
}

object URLUtil {
    @JvmStatic
    @Suppress("UNUSED_PARAMETER")
    fun guessFileName(url: String, disposition: String, type: String): String =
        disposition.substringAfter("filename=", url.substringAfterLast('/'))
}

class WebMessage(val data: String, val ports: Array<WebMessagePort>)

class WebMessagePort(val twin: WebMessagePort?) {
    @Volatile var webMessageCallback: WebMessageCallback? = null

    fun close() {
        webMessageCallback = null
    }

    abstract class WebMessageCallback {
        open fun onMessage(port: WebMessagePort?, message: WebMessage?) {}
    }
}

interface WebResourceRequest {
    val isForMainFrame: Boolean
}

class WebResourceError(val description: CharSequence)

open class WebViewClient {
    open fun shouldOverrideUrlLoading(view: WebView, request: WebResourceRequest) = false

    open fun onPageStarted(view: WebView, url: String, favicon: Bitmap?) {}

    open fun onPageFinished(view: WebView, url: String) {}

    open fun onReceivedError(view: WebView, request: WebResourceRequest, error: WebResourceError) {}
}

open class WebChromeClient {
    open fun onJsConfirm(view: WebView, url: String, message: String, result: JsResult) = false

    open fun onJsBeforeUnload(view: WebView, url: String, message: String, result: JsResult) = false
}

open class JsResult(protected val answer: (Boolean, String) -> Unit) {
    fun confirm() = answer(true, "")

    fun cancel() = answer(false, "")
}

class JsPromptResult(answer: (Boolean, String) -> Unit) : JsResult(answer) {
    fun confirm(text: String) = answer(true, text)
}
