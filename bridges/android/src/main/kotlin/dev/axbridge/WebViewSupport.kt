package dev.axbridge

import androidx.webkit.WebViewFeature

/** What this device's WebView offers through androidx.webkit. All is false in an app without that library. */
public object WebViewSupport {
    /** Without it, the early script runs at `onPageStarted`, and may miss what the page's first scripts do. */
    @JvmStatic
    public val documentStart: Boolean
        get() = has(WebViewFeature.DOCUMENT_START_SCRIPT)

    /** Without it, frames of other origins stay `unavailable`. */
    @JvmStatic
    public val frames: Boolean
        get() = documentStart && has(WebViewFeature.WEB_MESSAGE_LISTENER)

    /** Without it, the runtime shares the page's world. It needs androidx.webkit 1.16. */
    @JvmStatic
    public val isolatedWorld: Boolean
        get() = frames && has(WebViewFeature.JS_INJECTION_IN_FRAME_AND_WORLD)

    // The library may be missing, and an older release of it throws for a feature that it doesn't know.
    internal fun has(feature: String): Boolean =
        runCatching { WebViewFeature.isFeatureSupported(feature) }.getOrDefault(false)
}
