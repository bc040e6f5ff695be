@file:Suppress("DEPRECATION", "OVERRIDE_DEPRECATION")

package dev.axbridge.webview

import android.graphics.Bitmap
import android.net.Uri
import android.os.Message
import android.view.View
import android.webkit.ConsoleMessage
import android.webkit.GeolocationPermissions
import android.webkit.JsPromptResult
import android.webkit.JsResult
import android.webkit.PermissionRequest
import android.webkit.ValueCallback
import android.webkit.WebChromeClient
import android.webkit.WebStorage
import android.webkit.WebView
import dev.axbridge.AxBridge

/** A WebView offers full screen only to a client that has both of its methods. */
internal fun bridgedChromeClient(app: WebChromeClient?, bridge: AxBridge): BridgedChromeClient =
    if (app != null && app.overrides("onShowCustomView") && app.overrides("onHideCustomView")) {
        FullScreenChromeClient(app, bridge)
    } else {
        BridgedChromeClient(app, bridge)
    }

/** Gives a bridge the dialogs that its actions open, and passes each other call on to the app's client, if any. */
internal open class BridgedChromeClient(val given: WebChromeClient?, val bridge: AxBridge) : WebChromeClient() {
    protected val app = given ?: WebChromeClient()

    override fun onJsAlert(view: WebView?, url: String, message: String, result: JsResult) =
        takes(url, message, result) || app.onJsAlert(view, url, message, result)

    override fun onJsConfirm(view: WebView?, url: String, message: String, result: JsResult) =
        takes(url, message, result) || app.onJsConfirm(view, url, message, result)

    override fun onJsPrompt(view: WebView?, url: String, message: String, default: String?, result: JsPromptResult) =
        takes(url, message, result) || app.onJsPrompt(view, url, message, default, result)

    override fun onJsBeforeUnload(view: WebView?, url: String, message: String, result: JsResult) =
        takes(url, message, result, bridge::onJsBeforeUnload) || app.onJsBeforeUnload(view, url, message, result)

    // A WebView without a client cancels each dialog.
    private fun takes(
        url: String,
        message: String,
        result: JsResult,
        offer: (String, String, JsResult) -> Boolean = bridge::onJsDialog,
    ) = (bridge.isActing && offer(url, message, result)) || (given == null).also { if (it) result.cancel() }

    // A WebView refuses for a client that lacks the method. The default would never answer.
    override fun onGeolocationPermissionsShowPrompt(origin: String?, callback: GeolocationPermissions.Callback) =
        if (app.overrides("onGeolocationPermissionsShowPrompt")) {
            app.onGeolocationPermissionsShowPrompt(origin, callback)
        } else {
            callback.invoke(origin, false, false)
        }

    override fun onGeolocationPermissionsHidePrompt() = app.onGeolocationPermissionsHidePrompt()

    override fun onProgressChanged(view: WebView?, progress: Int) = app.onProgressChanged(view, progress)

    override fun onReceivedTitle(view: WebView?, title: String?) = app.onReceivedTitle(view, title)

    override fun onReceivedIcon(view: WebView?, icon: Bitmap?) = app.onReceivedIcon(view, icon)

    override fun onReceivedTouchIconUrl(view: WebView?, url: String?, isPrecomposed: Boolean) =
        app.onReceivedTouchIconUrl(view, url, isPrecomposed)

    override fun onCreateWindow(view: WebView?, isDialog: Boolean, isUserGesture: Boolean, result: Message?) =
        app.onCreateWindow(view, isDialog, isUserGesture, result)

    override fun onRequestFocus(view: WebView?) = app.onRequestFocus(view)

    override fun onCloseWindow(window: WebView?) = app.onCloseWindow(window)

    override fun onExceededDatabaseQuota(
        url: String?,
        database: String?,
        quota: Long,
        size: Long,
        totalQuota: Long,
        updater: WebStorage.QuotaUpdater?,
    ) = app.onExceededDatabaseQuota(url, database, quota, size, totalQuota, updater)

    override fun onPermissionRequest(request: PermissionRequest?) = app.onPermissionRequest(request)

    override fun onPermissionRequestCanceled(request: PermissionRequest?) = app.onPermissionRequestCanceled(request)

    override fun onJsTimeout() = app.onJsTimeout()

    override fun onConsoleMessage(message: String?, line: Int, source: String?) =
        app.onConsoleMessage(message, line, source)

    override fun onConsoleMessage(message: ConsoleMessage?) = app.onConsoleMessage(message)

    override fun getDefaultVideoPoster(): Bitmap? = app.defaultVideoPoster

    override fun getVideoLoadingProgressView(): View? = app.videoLoadingProgressView

    override fun getVisitedHistory(callback: ValueCallback<Array<String>>?) = app.getVisitedHistory(callback)

    override fun onShowFileChooser(view: WebView?, chosen: ValueCallback<Array<Uri>>?, params: FileChooserParams?) =
        app.onShowFileChooser(view, chosen, params)
}

private class FullScreenChromeClient(app: WebChromeClient, bridge: AxBridge) : BridgedChromeClient(app, bridge) {
    override fun onShowCustomView(view: View?, callback: CustomViewCallback?) = app.onShowCustomView(view, callback)

    override fun onShowCustomView(view: View?, orientation: Int, callback: CustomViewCallback?) =
        app.onShowCustomView(view, orientation, callback)

    override fun onHideCustomView() = app.onHideCustomView()
}

private fun WebChromeClient.overrides(method: String): Boolean =
    if (this is BridgedChromeClient) {
        given?.overrides(method) == true
    } else {
        javaClass.methods.any { it.name == method && it.declaringClass != WebChromeClient::class.java }
    }
