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
import dev.axbridge.BridgeOptions
import dev.axbridge.Confirm
import dev.axbridge.Format
import dev.axbridge.ObserveOptions
import dev.axbridge.SnapshotOptions
import dev.axbridge.ToolFormat
import dev.axbridge.ToolOptions
import dev.axbridge.ToolProfile
import dev.axbridge.updates

// The manual quotes this file, and DocsTest fails if the two differ.

public suspend fun firstSnapshot(webView: WebView, shop: String) {
    webView.settings.javaScriptEnabled = true
    val bridge = AxBridge.attach(webView, allowedOrigins = setOf(shop))
    bridge.navigate("$shop/cart")
    val snapshot = bridge.snapshot(SnapshotOptions { format = Format.TEXT })
    println(snapshot.text)
    bridge.fill(snapshot.find("textbox", "Email"), "kim@example.org")
    println(bridge.click(snapshot.find("button", "Pay")).text)
    bridge.close()
}

public fun attachWithFrames(webView: WebView, shop: String, payments: String): AxBridge {
    val options = BridgeOptions {
        frameOrigins = setOf(payments)
        early = true
    }
    val bridge = AxBridge.attach(webView, setOf(shop), options)
    return bridge
}

public suspend fun showPage(bridge: AxBridge, show: (String?) -> Unit) {
    val options = ObserveOptions { snapshot.format = Format.TEXT }
    bridge.updates(options).collect { update -> show(update.snapshot.text) }
}

public fun payInATest(webView: WebView, shop: String) {
    AxBridge.attach(webView, setOf(shop)).use { bridge ->
        val page = bridge.blocking
        page.click(page.waitFor("button", "Pay")!!)
        page.waitFor(text = "Thank you")
    }
}

public suspend fun answerModel(bridge: AxBridge, name: String, arguments: String) {
    val tools = AxBridge.toolDefinitions // Send these to the model.
    val result = bridge.runTool(name, arguments) // For each call that it makes.
    println(listOf(tools, result.text, result.isError, result.png))
}

public fun askFirst(bridge: AxBridge, askUser: (question: String, onAnswer: (Boolean) -> Unit) -> Unit): String {
    bridge.toolOptions = ToolOptions {
        profile = ToolProfile.SMALL
        confirm = Confirm { proposal, answer -> askUser(proposal.summary, answer::accept) }
    }
    val tools = AxBridge.toolDefinitions(ToolFormat.GEMINI, ToolProfile.SMALL)
    return tools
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
