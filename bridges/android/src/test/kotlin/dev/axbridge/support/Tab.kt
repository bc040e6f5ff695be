package dev.axbridge.support

import android.app.Activity
import android.content.ContextWrapper
import android.graphics.Canvas
import android.net.Uri
import android.os.Handler
import android.os.Looper
import android.view.MotionEvent
import android.view.Window
import android.webkit.DownloadListener
import android.webkit.JsPromptResult
import android.webkit.JsResult
import android.webkit.ValueCallback
import android.webkit.WebBackForwardList
import android.webkit.WebChromeClient
import android.webkit.WebMessage
import android.webkit.WebMessagePort
import android.webkit.WebResourceError
import android.webkit.WebResourceRequest
import android.webkit.WebView
import android.webkit.WebViewClient
import dev.axbridge.AxBridge
import dev.axbridge.example.forwardHooks
import dev.axbridge.wire.Record
import dev.axbridge.wire.writeJson
import java.util.Base64
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.CopyOnWriteArrayList
import javax.imageio.ImageIO

/**
 * A test double for Android's WebView, on a real Chromium tab. Its comments name the parts of Chromium's
 * android_webview that it follows.
 */
internal class Tab : WebView(390, 844), AutoCloseable {
    private val target = Chromium.send(null, "Target.createTarget", "url" to "about:blank").join().text("targetId")
    private val session =
        Chromium.send(null, "Target.attachToTarget", "targetId" to target, "flatten" to true).join().text("sessionId")!!
    private val main = Handler(Looper.mainLooper)
    private val ports = ConcurrentHashMap<String, WebMessagePort>()
    private val skippable = HashSet<Long?>()
    private val mainRequests = HashSet<String?>()
    private var entry: Long? = null
    private var touched = false

    @Volatile private var client: WebViewClient? = null

    @Volatile private var chromeClient: WebChromeClient? = null

    @Volatile private var downloads: DownloadListener? = null

    @Volatile private var appIsLoading = false

    @Volatile override var progress = 100
    override val context = ContextWrapper(Activity(Window(this, ::pixels)))

    @Volatile override var url: String? = null

    val injections = Injections(this, target, ::send)
    val scripts = CopyOnWriteArrayList<String>()

    /** Messages that the page pushed. */
    val pushes = CopyOnWriteArrayList<String>()

    @Volatile var dropsPushes = false

    /** Scripts that run, but whose callback never fires. */
    @Volatile var loses: (String) -> Boolean = { false }

    @Volatile var beforeScript: (String) -> Unit = {}

    /** The bridge that the app forwards its events to, as the manual shows. */
    @Volatile
    var hooks: AxBridge? = null
        set(bridge) {
            field = bridge
            if (bridge == null) setWebViewClient(WebViewClient()) else forwardHooks(this, bridge)
        }

    init {
        settings.javaScriptEnabled = true
        Chromium.listeners[session] = { method, params -> main.post { hear(method, params) } }
        for (domain in listOf("Page", "Runtime", "Inspector", "Network")) send("$domain.enable")
        send("Fetch.enable", "patterns" to listOf(mapOf("resourceType" to "Document")))
        // A WebView saves nothing by itself.
        send("Page.setDownloadBehavior", "behavior" to "deny")
        send("Runtime.addBinding", "name" to "toHost")
        send("Emulation.setFocusEmulationEnabled", "enabled" to true)
        val size = arrayOf("width" to width, "height" to height, "deviceScaleFactor" to 1, "mobile" to false)
        send("Emulation.setDeviceMetricsOverride", *size).join()
    }

    fun run(script: String): Any? = value(script).join()

    /** Loads a page as the app would, behind the bridge's back. */
    fun open(url: String) {
        navigate("Page.navigate", "url" to url).join()
        eventually { run("location.href + document.readyState") == url + "complete" }
    }

    /** Really kills the render process. */
    fun crash() {
        send("Page.crash")
    }

    /** On Android, no timer fires after this, while scripts and the clock still run. */
    fun pauseTimers() = run("setTimeout = setInterval = requestAnimationFrame = () => 0, ''")

    override fun getWebViewClient() = client ?: WebViewClient()

    override fun getWebChromeClient() = chromeClient

    override fun setWebViewClient(client: WebViewClient) {
        if (this.client == null) send("Fetch.disable").join()
        this.client = client
    }

    override fun setWebChromeClient(client: WebChromeClient?) {
        chromeClient = client
    }

    override fun setDownloadListener(listener: DownloadListener) {
        downloads = listener
    }

    // The value comes JSON-encoded, a throw reads as null, and a dying page never answers.
    override fun evaluateJavascript(script: String, callback: ValueCallback<String>?) {
        scripts.add(script)
        beforeScript(script)
        val lost = loses(script)
        value(script).thenAccept {
            if (!lost) main.post { callback?.onReceiveValue(writeJson(it).replace("<", "\\u003C")) }
        }
    }

    override fun loadUrl(url: String) {
        navigate("Page.navigate", "url" to url)
    }

    // NavigationControllerImpl::GoBack passes over each entry that the page left without a user's gesture.
    override fun goBack() {
        val (entries, index) = history()
        entries.take(index).lastOrNull { it !in skippable }?.let {
            navigate("Page.navigateToHistoryEntry", "entryId" to it)
        }
    }

    override fun copyBackForwardList() = WebBackForwardList(history().second)

    // An event that is no finger's has an empty pointerType. DevTools can't send that, so a mouse stands in for it.
    override fun dispatchTouchEvent(event: MotionEvent): Boolean {
        val down = event.action == MotionEvent.ACTION_DOWN
        val place = arrayOf("x" to event.x, "y" to event.y)
        touched = true
        if (event.toolType == MotionEvent.TOOL_TYPE_FINGER) {
            val points = if (down) listOf(place.toMap()) else emptyList()
            send("Input.dispatchTouchEvent", "type" to if (down) "touchStart" else "touchEnd", "touchPoints" to points)
        } else {
            val type = if (down) "mousePressed" else "mouseReleased"
            send("Input.dispatchMouseEvent", "type" to type, *place, "button" to "left", "clickCount" to 1)
        }
        return true
    }

    // A software draw leaves out what only the GPU has, such as WebGL. Here every canvas stands for that.
    override fun draw(canvas: Canvas) {
        fun show(how: String) = run("document.querySelectorAll('canvas').forEach(c => c.style.visibility = '$how')")
        show("hidden")
        canvas.graphics.drawImage(pixels(), 0, 0, null)
        show("")
    }

    override fun postWebMessage(message: WebMessage, origin: Uri) {
        val name = message.data
        ports[name] = message.ports.single().twin!!
        value(
            "{ const c = new MessageChannel(); c.port1.onmessage = () => toHost('$name'); " +
                "postMessage('$name', '$origin', [c.port2]) }",
        )
    }

    override fun close() {
        Chromium.listeners.remove(session)
        Chromium.send(null, "Target.closeTarget", "targetId" to target).join()
    }

    private fun hear(method: String, params: Record) {
        injections.hear(method, params)
        val isMain = params.text("frameId") == target
        when (method) {
            "Fetch.requestPaused" -> withoutClient(params)
            "Page.frameStartedLoading" -> if (isMain) progress = 10
            "Page.frameRequestedNavigation" -> if (isMain && !touched) skippable.add(entry)
            "Page.frameNavigated" -> params.record("frame")!!.let { if ("parentId" !in it) committed(it) }
            "Network.loadingFailed" -> if (params.text("type") == "Document") failed(params)
            "Network.requestWillBeSent" -> if (isMain) mainRequests.add(params.text("requestId"))
            // A failed load gets here too, and an aborted one: AwWebContentsObserver.processFailedLoad.
            "Page.frameStoppedLoading" ->
                if (isMain) {
                    progress = 100
                    client?.onPageFinished(this, "")
                }
            "Inspector.targetCrashed" -> hooks?.onRenderProcessGone()
            "Runtime.bindingCalled" -> if (params.text("name") == "toHost") {
                val port = ports[params.text("payload")!!.also(pushes::add)]
                if (!dropsPushes) port?.webMessageCallback?.onMessage(port, null)
            }
            "Page.downloadWillBegin" -> {
                val disposition = "attachment; filename=${params.text("suggestedFilename")}"
                downloads?.onDownloadStart(params.text("url")!!, "", disposition, "", 0)
            }
            "Page.javascriptDialogOpening" -> dialog(params)
        }
    }

    // AwContentsClient.sendBrowsingIntent: only the app's own load goes on. A link or a redirect is dropped, or is
    // given to the browser app.
    private fun withoutClient(request: Record) {
        val id = "requestId" to request.text("requestId")
        if (appIsLoading) {
            send("Fetch.continueRequest", id)
        } else {
            send("Fetch.failRequest", id, "errorReason" to "Aborted")
        }
        appIsLoading = false
    }

    // AwWebContentsObserver.didFinishNavigation: onPageStarted comes at the commit, but not for an error page.
    private fun committed(frame: Record) {
        touched = false
        url = frame.text("url")
        // The tab may have closed, or moved on, by now.
        runCatching { entry = history().let { (entries, index) -> entries[index] } }
        if ("unreachableUrl" !in frame) client?.onPageStarted(this, frame.text("url")!!, null)
    }

    // AwContentsClientBridge.onReceivedError: for frames too, and never for an aborted load.
    private fun failed(params: Record) {
        val why = params.text("errorText")!!
        if (why == "net::ERR_ABORTED") return
        val request =
            object : WebResourceRequest {
                override val isForMainFrame = params.text("requestId") in mainRequests
            }
        if (request.isForMainFrame) client?.onPageStarted(this, "", null)
        client?.onReceivedError(this, request, WebResourceError(why))
    }

    // The manual forwards onJsConfirm, and says to do the same for the other two.
    private fun dialog(params: Record) {
        val answer: (Boolean, String) -> Unit = { accept, text ->
            send("Page.handleJavaScriptDialog", "accept" to accept, "promptText" to text)
        }
        val result = if (params.text("type") == "prompt") JsPromptResult(answer) else JsResult(answer)
        // WebViewContentsClientAdapter.handleJsConfirm
        val chromeClient = chromeClient ?: return result.cancel()
        val isLeaving = params.text("type") == "beforeunload"
        val ask = if (isLeaving) chromeClient::onJsBeforeUnload else chromeClient::onJsConfirm
        ask(this, params.text("url")!!, params.text("message")!!, result)
    }

    private fun navigate(method: String, param: Pair<String, Any?>) = let {
        progress = 10
        appIsLoading = true
        send(method, param)
    }

    private fun history(): Pair<List<Long?>, Int> {
        // DevTools refuses this while one page gives way to the next.
        repeat(50) {
            runCatching { send("Page.getNavigationHistory").join() }
                .onSuccess { found ->
                    return found.records("entries").map { it.whole("id") } to
                        found.count("currentIndex")!!
                }
            if (!Chromium.listeners.containsKey(session)) error("the tab has closed")
            Thread.sleep(20)
        }
        error("the tab gave no history")
    }

    private fun pixels() =
        ImageIO.read(Base64.getDecoder().decode(send("Page.captureScreenshot").join().text("data")).inputStream())

    private fun value(script: String) =
        send("Runtime.evaluate", "expression" to script).thenApply { it.record("result")?.fields?.get("value") }

    private fun send(method: String, vararg params: Pair<String, Any?>) = Chromium.send(session, method, *params)
}
