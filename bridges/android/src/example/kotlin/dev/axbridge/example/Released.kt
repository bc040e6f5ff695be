package dev.axbridge.example

import android.webkit.JsResult
import android.webkit.WebView
import dev.axbridge.AxBridge
import dev.axbridge.BridgeOptions

/** The part of release 0.1.0 (5dd8d32) that needs Android, so it is only compiled. Never edit it to make it compile. */
public fun released(view: WebView, result: JsResult): Boolean {
    AxBridge(view, setOf("*")).close()
    return AxBridge(webView = view, allowedOrigins = setOf("*"), options = BridgeOptions())
        .onJsDialog(url = "https://shop.example", message = "Sure?", result = result)
}
