package dev.axbridge.webview

import android.app.Activity
import android.content.ContextWrapper
import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Rect
import android.os.Handler
import android.view.PixelCopy
import android.view.View
import android.view.Window
import android.webkit.WebView
import dev.axbridge.BridgeException
import java.lang.reflect.Method

// PixelCopy takes a window from API 26, and the library is compiled against API 24.
private val copyWindow: Method? =
    runCatching {
        PixelCopy::class
            .java
            .getMethod(
                "request",
                Window::class.java,
                Rect::class.java,
                Bitmap::class.java,
                PixelCopy.OnPixelCopyFinishedListener::class.java,
                Handler::class.java,
            )
    }
        .getOrNull()

/** The window's own pixels where they can be had. Otherwise a software drawing, which lacks WebGL and video. */
internal fun WebView.picture(main: Handler, done: (Result<Bitmap>) -> Unit) {
    if (width == 0 || height == 0) throw BridgeException("unsupported", "the WebView has no size yet")
    val bitmap = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888)
    fun drawInSoftware() {
        val canvas = Canvas(bitmap).apply { translate(-scrollX.toFloat(), -scrollY.toFloat()) }
        done(runCatching { bitmap.also { draw(canvas) } })
    }

    val place = Rect()
    val isWhole = getGlobalVisibleRect(place) && place.width() == width && place.height() == height
    val window = showingWindow()
    if (copyWindow == null || window == null || !isWhole) return drawInSoftware()
    val listener =
        PixelCopy.OnPixelCopyFinishedListener {
            if (it == PixelCopy.SUCCESS) done(Result.success(bitmap)) else drawInSoftware()
        }
    afterNextFrame(main) {
        // It throws if the window has lost its surface.
        runCatching { copyWindow.invoke(null, window, place, bitmap, listener, main) }.onFailure { drawInSoftware() }
    }
}

/** Null also for a view in a dialog, whose window is not its activity's. */
private fun WebView.showingWindow(): Window? {
    if (!isShown || windowVisibility != View.VISIBLE || !isHardwareAccelerated) return null
    val contexts = generateSequence(context) { (it as? ContextWrapper)?.baseContext }
    return contexts.filterIsInstance<Activity>().firstOrNull()?.window?.takeIf { it.peekDecorView() === rootView }
}

/** The window holds the last frame that was drawn, which may still show the page before. */
private fun WebView.afterNextFrame(main: Handler, work: () -> Unit) =
    postVisualStateCallback(
        0,
        object : WebView.VisualStateCallback() {
            override fun onComplete(requestId: Long) = postOnAnimation { main.post(work) }
        },
    )
