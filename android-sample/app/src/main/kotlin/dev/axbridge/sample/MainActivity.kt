package dev.axbridge.sample

import android.annotation.SuppressLint
import android.app.Activity
import android.content.pm.ApplicationInfo
import android.os.Bundle
import android.view.View
import android.view.ViewGroup
import android.view.inputmethod.InputMethodManager
import android.webkit.RenderProcessGoneDetail
import android.webkit.WebChromeClient
import android.webkit.WebView
import android.webkit.WebViewClient
import android.widget.EditText
import dev.axbridge.AxBridge
import dev.axbridge.BridgeOptions

private const val SHOP = "file:///android_asset/index.html"
private const val START_URL = "start_url"

// Served under one of these names, the shop takes its payment frame from the other.
private val PAYMENT_ORIGINS = setOf("http://localhost:8000", "http://127.0.0.1:8000")

/** Other apps can send the start URL, so no text can become a `javascript:` URL or another file. */
private fun urlFor(address: String): String = when {
    address.isEmpty() -> SHOP
    address.substringBefore('#') == SHOP -> address
    Regex("^https?://", RegexOption.IGNORE_CASE).containsMatchIn(address) -> address
    else -> "https://$address"
}

class MainActivity : Activity() {
    private lateinit var webView: WebView
    private lateinit var address: EditText
    private lateinit var bridge: AxBridge
    private lateinit var inspector: Inspector

    @SuppressLint("SetJavaScriptEnabled")
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        WebView.setWebContentsDebuggingEnabled(applicationInfo.flags and ApplicationInfo.FLAG_DEBUGGABLE != 0)
        setContentView(R.layout.main)
        address = findViewById(R.id.ax_address)
        webView = findViewById(R.id.ax_webview)
        webView.settings.javaScriptEnabled = true
        webView.settings.domStorageEnabled = true
        webView.settings.allowFileAccess = false // Assets stay readable.

        webView.webViewClient = PageEvents()
        webView.webChromeClient = WebChromeClient() // It shows the page's own dialogs.

        val options = BridgeOptions {
            frameOrigins = PAYMENT_ORIGINS
            early = true
        }
        // The address bar goes anywhere. A real app lists its own origins.
        bridge = AxBridge.attach(webView, setOf("*"), options)
        inspector = Inspector(bridge, Panel(this), ::askForAnswer)

        findViewById<View>(R.id.ax_back).setOnClickListener { webView.goBack() }
        findViewById<View>(R.id.ax_go).setOnClickListener { go() }
        address.setOnEditorActionListener { _, _, _ ->
            go()
            true
        }
        webView.loadUrl(urlFor(intent.getStringExtra(START_URL).orEmpty()))
    }

    override fun onDestroy() {
        bridge.close()
        (webView.parent as ViewGroup).removeView(webView)
        webView.destroy()
        super.onDestroy()
    }

    private fun go() {
        getSystemService(InputMethodManager::class.java)?.hideSoftInputFromWindow(address.windowToken, 0)
        webView.requestFocus()
        webView.loadUrl(urlFor(address.text.toString().trim()))
    }

    private inner class PageEvents : WebViewClient() {
        override fun onPageFinished(view: WebView, url: String?) = inspector.start()

        override fun doUpdateVisitedHistory(view: WebView, url: String?, isReload: Boolean) = address.setText(url)

        // Such a WebView can't be used again. Start over with the shop, since the page may be the cause.
        override fun onRenderProcessGone(view: WebView, detail: RenderProcessGoneDetail): Boolean {
            intent.removeExtra(START_URL)
            recreate()
            return true
        }
    }
}
