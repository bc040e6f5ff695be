package dev.axbridge.example

import android.webkit.WebView
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.viewinterop.AndroidView
import dev.axbridge.AxBridge

// docs/guides/android.md quotes this file. It is compiled with Compose's compiler, and never run.

@Composable
public fun Shop(shop: String, modifier: Modifier = Modifier) {
    val context = LocalContext.current
    val webView = remember { WebView(context).apply { settings.javaScriptEnabled = true } }
    AndroidView({ webView }, modifier, onRelease = WebView::destroy)
    LaunchedEffect(shop) {
        AxBridge.attach(webView, allowedOrigins = setOf(shop)).use { bridge ->
            bridge.navigate("$shop/cart")
            println(bridge.click(bridge.snapshot().find("button", "Pay")).text)
        }
    }
}
