package dev.axbridge.support

import dev.axbridge.AxBridge
import dev.axbridge.BridgeOptions
import dev.axbridge.WebViewSupport

/** An app that asks for every optional feature. AttachTest loads it without the optional libraries. */
fun readFrame(page: String): String = Tab().use { tab ->
    val options = BridgeOptions {
        frameOrigins = setOf("https://pay.example")
        early = true
    }
    AxBridge.attach(tab, setOf("*"), options).use { bridge ->
        bridge.blocking.navigate(page)
        "${WebViewSupport.frames} ${bridge.blocking.snapshot().find("iframe").unavailable}"
    }
}
