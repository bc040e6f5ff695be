package dev.axbridge.example

import android.graphics.Bitmap
import android.webkit.JsResult
import android.webkit.URLUtil
import android.webkit.WebChromeClient
import android.webkit.WebResourceError
import android.webkit.WebResourceRequest
import android.webkit.WebView
import android.webkit.WebViewClient
import dev.axbridge.AxBridge

// docs/android.md quotes this file, and DocsTest holds the two together.

public suspend fun firstSnapshot(webView: WebView, shop: String) {
    webView.settings.javaScriptEnabled = true
    webView.setWebViewClient(WebViewClient())
    val bridge = AxBridge(webView, allowedOrigins = setOf(shop))
    bridge.navigate("$shop/cart")
    val snapshot = bridge.snapshot()
    bridge.observe { update -> println(update.changes) }
    bridge.fill(snapshot.find("textbox", "Email"), "kim@example.org")
    println(bridge.click(snapshot.find("button", "Pay")).effect)
    bridge.close()
}

public suspend fun answerModel(bridge: AxBridge, name: String, arguments: String) {
    val tools = AxBridge.toolDefinitions // Send these to the model.
    val result = bridge.runTool(name, arguments) // For each call that it makes.
    println(listOf(tools, result.text, result.isError, result.png))
}

public fun forwardHooks(webView: WebView, bridge: AxBridge) {
    webView.setWebViewClient(
        object : WebViewClient() {
            override fun onPageStarted(view: WebView, url: String, favicon: Bitmap?) = bridge.onPageStarted()
            override fun onPageFinished(view: WebView, url: String) = bridge.onPageFinished()
            override fun onReceivedError(view: WebView, request: WebResourceRequest, error: WebResourceError) =
                bridge.onReceivedError(request, error)
        },
    )
    webView.setWebChromeClient(
        object : WebChromeClient() {
            override fun onJsConfirm(view: WebView, url: String, message: String, result: JsResult) =
                bridge.onJsDialog(url, message, result)
            override fun onJsBeforeUnload(view: WebView, url: String, message: String, result: JsResult) =
                bridge.onJsBeforeUnload(url, message, result)
        },
    )
    webView.setDownloadListener { url, _, disposition, type, _ ->
        bridge.onDownloadStart(URLUtil.guessFileName(url, disposition, type))
    }
}
