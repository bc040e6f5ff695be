package dev.axbridge.sample

import dev.axbridge.AxBridge
import dev.axbridge.BridgeException
import dev.axbridge.Callback
import dev.axbridge.Cancellable
import dev.axbridge.Format
import dev.axbridge.Mode
import dev.axbridge.Node
import dev.axbridge.ObserveOptions
import dev.axbridge.Observer
import dev.axbridge.Outcome
import dev.axbridge.Snapshot
import dev.axbridge.SnapshotOptions
import dev.axbridge.Update
import dev.axbridge.UploadFile
import org.json.JSONArray
import org.json.JSONObject

// Android's accessibility service cuts a longer text.
private const val MAX_REPLY = 100_000

// A real app reads a file that its user has chosen.
private const val PICTURE = "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='3'/>"

/** Makes the panel's calls to the bridge. It uses callbacks, so the app needs no coroutine library. */
internal class Inspector(
    bridge: AxBridge,
    private val panel: Panel,
    private val ask: (message: String, answer: (accept: Boolean, text: String?) -> Unit) -> Unit,
) {
    private val calls = bridge.callbacks
    private var options = SnapshotOptions()
    private var observing: Cancellable? = null
    private var observer: Observer? = null
    private var replies = 0

    init {
        panel.showOptions(options)
        panel.onTap(R.id.ax_mode) { use(options.copy { mode = Mode.entries.after(mode) }) }
        panel.onTap(R.id.ax_format) { use(options.copy { format = Format.entries.after(format) }) }
        panel.onTap(R.id.ax_snapshot) { calls.snapshot(options, callback(::fail) { succeed("snapshot", it.toJson()) }) }
        panel.onTap(R.id.ax_logs) { calls.logs(callback(::fail) { succeed("logs", """{"logs":${JSONArray(it)}}""") }) }
        panel.onAction(::act)
    }

    /** Safe to repeat: one observer follows every navigation. */
    fun start() {
        if (observing != null) return
        val failed = { error: BridgeException ->
            observing = null
            log(error)
        }
        observing = calls.observe(
            ObserveOptions { snapshot = options },
            ::update,
            callback(failed) {
                observer = it
                show(it.snapshot)
            },
        )
    }

    private fun use(next: SnapshotOptions) {
        options = next
        panel.showOptions(next)
        observer?.close()
        observing?.cancel()
        observing = null
        start()
    }

    private fun update(update: Update) {
        val changes = update.changes.map { "${it.op.word} ${label(it.node)}" }
        panel.log(if (update.reset) listOf("reset ${update.url}") else changes)
        show(update.snapshot)
    }

    private fun act(action: Action, node: Node, text: String) {
        val done = callback(::interrupted, ::report)
        when (action) {
            Action.CLICK -> calls.click(node, callback = done)
            Action.FILL -> calls.fill(node, text, done)
            Action.SELECT -> calls.select(node, listOf(text), done)
            Action.CHECK -> calls.check(node, true, done)
            Action.UNCHECK -> calls.check(node, false, done)
            Action.PRESS -> calls.press(node, text, done)
            Action.UPLOAD -> calls.upload(node, listOf(UploadFile("sample.svg", PICTURE.toByteArray())), done)
        }
    }

    private fun interrupted(error: BridgeException) {
        fail(error)
        if (error.code != "dialog_open") return
        ask(error.message) { accept, text ->
            calls.handleDialog(accept, text, callback(::interrupted) { it?.let(::report) })
        }
    }

    private fun show(snapshot: Snapshot) = panel.showTree(rowsOf(snapshot))

    private fun log(error: BridgeException) = panel.log(listOf("${error.code}: ${error.message}"))

    private fun report(outcome: Outcome) = succeed(outcome.effect.word, outcome.toJson())

    private fun succeed(summary: String, result: String) {
        val reply = """{"v":1,"ok":true,"result":$result}"""
        if (reply.length > MAX_REPLY) return fail("limit", "the panel shows replies of up to $MAX_REPLY characters")
        panel.showReply("${++replies} ok $summary", reply)
    }

    private fun fail(error: BridgeException) = fail(error.code, error.message, error.dispatched?.word)

    private fun fail(code: String, message: String, dispatched: String? = null) {
        val error = JSONObject().put("code", code).put("message", message).putOpt("dispatched", dispatched)
        panel.showReply("${++replies} error $code: $message", """{"v":1,"ok":false,"error":$error}""")
    }
}

private fun <T> List<T>.after(item: T): T = this[(indexOf(item) + 1) % size]

private fun <T> callback(failed: (BridgeException) -> Unit, done: (T) -> Unit) = object : Callback<T> {
    override fun onResult(result: T) = done(result)

    override fun onError(error: BridgeException) = failed(error)
}
