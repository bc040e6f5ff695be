package dev.axbridge.webview

import android.graphics.Bitmap
import android.net.Uri
import android.os.Handler
import android.os.Looper
import android.os.SystemClock
import android.view.InputDevice
import android.view.MotionEvent
import android.webkit.WebMessage
import android.webkit.WebMessagePort
import android.webkit.WebView
import dev.axbridge.BridgeException
import dev.axbridge.Dispatched
import dev.axbridge.WebViewSupport
import dev.axbridge.core.Browser
import dev.axbridge.core.Done
import dev.axbridge.core.EARLY_SCRIPT
import dev.axbridge.core.Host
import dev.axbridge.core.Marks
import dev.axbridge.core.Masks
import dev.axbridge.core.Origins
import dev.axbridge.core.hostFailure
import dev.axbridge.core.uniqueName
import java.io.ByteArrayOutputStream
import java.lang.ref.WeakReference

/** Touches the WebView only on the main thread. */
internal class WebViewHost(webView: WebView) : Host, Browser {
    private val view = WeakReference(webView)

    // Not View.post, which waits until the view is attached.
    private val main = Handler(Looper.getMainLooper())

    private var injection: Injection? = null
    private var lateScript: String? = null

    override val browser: Browser
        get() = this

    override val isOnItsThread: Boolean
        get() = isMainThread()

    override var frames: FrameLinks? = null
        private set

    // Nothing of androidx.webkit is touched unless it was asked for.
    override fun open(origins: Origins, early: Boolean, isolated: Boolean) {
        val isEarly = early && WebViewSupport.documentStart
        val isIsolated = isolated && WebViewSupport.isolatedWorld
        if (early && !isEarly) lateScript = origins.guard(EARLY_SCRIPT)
        if (origins.frames.isNotEmpty() && WebViewSupport.frames) {
            frames = FrameLinks(uniqueName("FRAMES"), main) { answered ->
                onView({}) { evaluateJavascript("0") { answered() } }
            }
        }
        if (!isEarly && !isIsolated && frames == null) return
        val injected = Injection(origins).also { injection = it }
        // At once if it can be, because the app's next line may load a page.
        soon {
            val webView = view.get() ?: return@soon
            if (isEarly) injected.addEarlyScript(webView)
            if (isIsolated) injected.isolateTop(webView)
            frames?.let { injected.linkFrames(webView, it, isIsolated) }
        }
    }

    override fun pageStarted() {
        val script = lateScript ?: return
        soon { view.get()?.evaluateJavascript(script, null) }
    }

    override fun close() {
        lateScript = null
        // The WebView may have been destroyed.
        soon { runCatching { injection?.close() } }
    }

    override fun deliver(task: () -> Unit) {
        main.post(task)
    }

    override fun evaluate(script: String, done: Done<String?>) =
        onView({ done(Result.failure(it)) }) {
            if (!settings.javaScriptEnabled) {
                throw BridgeException("unsupported", "set the WebView's settings.javaScriptEnabled", Dispatched.NO)
            }
            val reply: (String?) -> Unit = { done(Result.success(it)) }
            injection?.evaluate(this, script, reply) ?: evaluateJavascript(script, reply)
        }

    override fun load(url: String, done: Done<Unit>) = answer(done) { loadUrl(url) }

    override fun back(done: Done<Unit>) = answer(done) { goBack() }

    override fun historyIndex(done: Done<Int>) = answer(done) { copyBackForwardList().currentIndex }

    override fun isLoading(done: Done<Boolean>) = answer(done) { progress < 100 }

    override fun tap(x: Double, y: Double, done: Done<Unit>) =
        answer(done) {
            val now = SystemClock.uptimeMillis()
            for (action in listOf(MotionEvent.ACTION_DOWN, MotionEvent.ACTION_UP)) {
                val event = touch(action, now, (x * width).toFloat(), (y * width).toFloat())
                dispatchTouchEvent(event)
                event.recycle()
            }
        }

    override fun capture(marks: Marks?, done: Done<(Masks?) -> ByteArray>) =
        onView({ done(Result.failure(it)) }) {
            picture(main) { taken ->
                val encoder = taken.map { bitmap -> { masks: Masks? -> png(bitmap, marks, masks) } }
                done(encoder.recoverCatching { throw hostFailure(it) })
            }
        }

    // An observer polls anyway, so a port that fails costs only time.
    override fun openPort(name: String, origin: String, onMessage: () -> Unit): AutoCloseable {
        var ours: WebMessagePort? = null
        onView({}) {
            val (near, far) = createWebMessageChannel()
            ours = near
            near.setWebMessageCallback(Doorbell(onMessage))
            postWebMessage(WebMessage(name, arrayOf(far)), Uri.parse(origin))
        }
        return AutoCloseable { deliver { runCatching { ours?.close() } } }
    }

    private fun <T> answer(done: Done<T>, work: WebView.() -> T) =
        onView({ done(Result.failure(it)) }) { done(Result.success(work())) }

    private fun onView(fail: (BridgeException) -> Unit, work: WebView.() -> Unit) = deliver {
        try {
            (view.get() ?: throw BridgeException("gone", "the WebView has gone")).work()
        } catch (error: RuntimeException) {
            fail(hostFailure(error))
        }
    }

    private class Doorbell(private val ring: () -> Unit) : WebMessagePort.WebMessageCallback() {
        override fun onMessage(port: WebMessagePort?, message: WebMessage?) = ring()
    }
}

// The short form of `obtain` names no tool, and the page would then see an empty pointerType.
private fun touch(action: Int, time: Long, x: Float, y: Float): MotionEvent {
    val finger = MotionEvent.PointerProperties()
    finger.id = 0
    finger.toolType = MotionEvent.TOOL_TYPE_FINGER
    val place = MotionEvent.PointerCoords()
    place.x = x
    place.y = y
    place.pressure = 1f
    val source = InputDevice.SOURCE_TOUCHSCREEN
    return MotionEvent.obtain(time, time, action, 1, arrayOf(finger), arrayOf(place), 0, 0, 1f, 1f, 0, 0, source, 0)
}

private fun png(bitmap: Bitmap, marks: Marks?, masks: Masks?): ByteArray {
    masks?.let(bitmap::paintOver)
    val shown = marks?.let(bitmap::marked) ?: bitmap
    return ByteArrayOutputStream().also { shown.compress(Bitmap.CompressFormat.PNG, 100, it) }.toByteArray()
}
