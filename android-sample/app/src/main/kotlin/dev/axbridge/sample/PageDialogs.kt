package dev.axbridge.sample

import android.app.AlertDialog
import android.content.Context
import android.widget.EditText

/** A dialog that an action has opened waits for `handleDialog`. This app leaves the answer to its user. */
internal fun Context.askForAnswer(message: String, answer: (accept: Boolean, text: String?) -> Unit) {
    val field = EditText(this)
    AlertDialog.Builder(this)
        .setMessage(message)
        .setView(field)
        .setCancelable(false)
        .setPositiveButton(android.R.string.ok) { _, _ -> answer(true, field.text.toString()) }
        .setNegativeButton(android.R.string.cancel) { _, _ -> answer(false, null) }
        .show()
}
