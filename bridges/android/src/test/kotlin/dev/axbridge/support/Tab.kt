package dev.axbridge.support

import dev.axbridge.AxBridge
import dev.axbridge.core.Browser
import dev.axbridge.core.Done
import dev.axbridge.core.Host
import dev.axbridge.core.Marks
import dev.axbridge.wire.Record
import dev.axbridge.wire.writeJson
import java.util.Base64
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.CopyOnWriteArrayList
import java.util.concurrent.Executors

private const val WIDTH = 390

/** A real Chromium tab. It is a test double for WebViewHost and the app's hooks, which only a device can run. */
internal class Tab : Host, Browser, AutoCloseable {
    private val target = Chromium.send(null, "Target.createTarget", "url" to "about:blank").join().text("targetId")
    private val session =
        Chromium.send(null, "Target.attachToTarget", "targetId" to target, "flatten" to true).join().text("sessionId")!!
    private val ports = ConcurrentHashMap<String, () -> Unit>()
    val scripts = CopyOnWriteArrayList<String>()

    @Volatile var hooks: AxBridge? = null

    /** Scripts that run, but whose callback never fires. */
    @Volatile var loses: (String) -> Boolean = { false }

    @Volatile var beforeScript: (String) -> Unit = {}

    /** What a WebViewHost would have drawn on the latest screenshot. */
    @Volatile var marked: Marks? = null

    @Volatile private var loading = false

    init {
        Chromium.listeners[session] = { method, params -> deliver { hear(method, params) } }
        send("Page.enable")
        send("Runtime.enable")
        send("Inspector.enable")
        send("Runtime.addBinding", "name" to "toHost")
        send("Emulation.setFocusEmulationEnabled", "enabled" to true)
        send(
                "Emulation.setDeviceMetricsOverride",
                "width" to WIDTH,
                "height" to 844,
                "deviceScaleFactor" to 1,
                "mobile" to false,
            )
            .join()
    }

    override val browser: Browser
        get() = this

    fun run(script: String): Any? = value(script).join()

    /** Loads a page as the app would, behind the bridge's back. */
    fun open(url: String) {
        send("Page.navigate", "url" to url).join()
        while (runCatching { run("location.href + document.readyState") }.getOrNull() != url + "complete") Thread.sleep(
            20
        )
    }

    /** Really kills the render process. */
    fun crash() {
        send("Page.crash")
    }

    override fun deliver(task: () -> Unit) = MAIN.execute(task)

    // As on Android: the value comes JSON-encoded, a throw reads as null, and a dying page never answers.
    override fun evaluate(script: String, done: Done<String?>) {
        scripts.add(script)
        beforeScript(script)
        val lost = loses(script)
        value(script).thenAccept { if (!lost) deliver { done(Result.success(writeJson(it).replace("<", "\\u003C"))) } }
    }

    override fun load(url: String, done: Done<Unit>) {
        loading = true
        send("Page.navigate", "url" to url)
        done(Result.success(Unit))
    }

    override fun back(done: Done<Unit>) {
        val history = send("Page.getNavigationHistory").join()
        val entry = history.records("entries")[history.count("currentIndex")!! - 1]
        loading = true
        send("Page.navigateToHistoryEntry", "entryId" to entry.whole("id"))
        done(Result.success(Unit))
    }

    override fun isLoading(done: Done<Boolean>) = done(Result.success(loading))

    override fun tap(x: Double, y: Double, done: Done<Unit>) {
        for (type in listOf("mousePressed", "mouseReleased")) {
            send(
                    "Input.dispatchMouseEvent",
                    "type" to type,
                    "x" to x * WIDTH,
                    "y" to y * WIDTH,
                    "button" to "left",
                    "clickCount" to 1,
                )
                .join()
        }
        done(Result.success(Unit))
    }

    override fun capture(marks: Marks?, done: Done<() -> ByteArray>) {
        marked = marks
        send("Page.captureScreenshot").thenAccept {
            done(Result.success { Base64.getDecoder().decode(it.text("data")) })
        }
    }

    override fun openPort(name: String, origin: String, onMessage: () -> Unit): AutoCloseable {
        ports[name] = onMessage
        value(
            "{ const c = new MessageChannel(); c.port1.onmessage = () => toHost('$name'); postMessage('$name', '$origin', [c.port2]) }"
        )
        return AutoCloseable { ports.remove(name) }
    }

    /** Messages that the runtime pushed. */
    val pushes = CopyOnWriteArrayList<String>()

    override fun close() {
        Chromium.listeners.remove(session)
        Chromium.send(null, "Target.closeTarget", "targetId" to target).join()
    }

    private fun hear(method: String, params: Record) {
        when (method) {
            "Page.frameNavigated" -> if ("parentId" !in params.record("frame")!!) hooks?.onPageStarted()
            "Page.frameStoppedLoading" ->
                if (params.text("frameId") == target) {
                    loading = false
                    hooks?.onPageFinished()
                }
            "Inspector.targetCrashed" -> hooks?.onRenderProcessGone()
            "Runtime.bindingCalled" -> ports[params.text("payload")!!.also(pushes::add)]?.invoke()
            "Page.javascriptDialogOpening" ->
                hooks?.onDialog(params.text("url")!!, params.text("message")!!) { accept, text ->
                    send("Page.handleJavaScriptDialog", "accept" to accept, "promptText" to text.orEmpty())
                }
        }
    }

    private fun value(script: String) =
        send("Runtime.evaluate", "expression" to script).thenApply { it.record("result")?.fields?.get("value") }

    private fun send(method: String, vararg params: Pair<String, Any?>) = Chromium.send(session, method, *params)

    private companion object {
        val MAIN = Executors.newSingleThreadExecutor { Thread(it, "main").apply { isDaemon = true } }
    }
}
