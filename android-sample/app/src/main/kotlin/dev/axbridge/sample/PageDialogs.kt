package dev.axbridge.sample

import android.app.AlertDialog
import android.content.Context
import android.webkit.JsPromptResult
import android.webkit.JsResult
import android.webkit.WebChromeClient
import android.webkit.WebView
import android.widget.EditText
import dev.axbridge.AxBridge

/** Hands the page's alert, confirm and prompt to the bridge, and asks the user for the answer. */
internal class PageDialogs(
    private val context: Context,
    private val bridge: AxBridge,
    private val answer: (accept: Boolean, text: String?) -> Unit,
) : WebChromeClient() {
    override fun onJsAlert(view: WebView, url: String, message: String, result: JsResult) = ask(url, message, result)

    override fun onJsConfirm(view: WebView, url: String, message: String, result: JsResult) = ask(url, message, result)

    override fun onJsPrompt(
        view: WebView,
        url: String,
        message: String,
        defaultValue: String?,
        result: JsPromptResult,
    ) = ask(url, message, result, EditText(context).apply { setText(defaultValue) })

    private fun ask(url: String, message: String, result: JsResult, field: EditText? = null): Boolean {
        if (!bridge.onJsDialog(url, message, result)) return false
        AlertDialog.Builder(context)
            .setMessage(message)
            .setView(field)
            .setCancelable(false)
            .setPositiveButton(android.R.string.ok) { _, _ -> answer(true, field?.text?.toString()) }
            .setNegativeButton(android.R.string.cancel) { _, _ -> answer(false, null) }
            .show()
        return true
    }
}
