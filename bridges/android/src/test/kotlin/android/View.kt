package android.view

import android.content.Context
import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Rect
import android.os.Handler
import android.os.Looper
import java.awt.image.BufferedImage

/** It fills its window. */
abstract class View(val width: Int, val height: Int) {
    abstract val context: Context
    val scrollX = 0
    val scrollY = 0
    val windowVisibility = 0
    val isHardwareAccelerated = true
    val rootView: View
        get() = this

    @Volatile var isShown = true

    abstract fun draw(canvas: Canvas)

    abstract fun dispatchTouchEvent(event: MotionEvent): Boolean

    fun getGlobalVisibleRect(into: Rect): Boolean {
        into.right = width
        into.bottom = height
        return true
    }

    fun postOnAnimation(task: Runnable) {
        Handler(Looper.mainLooper).post(task)
    }
}

class Window(private val decorView: View, val pixels: () -> BufferedImage) {
    fun peekDecorView() = decorView
}

object PixelCopy {
    fun interface OnPixelCopyFinishedListener {
        fun onPixelCopyFinished(result: Int)
    }

    @JvmStatic
    fun request(window: Window, from: Rect, to: Bitmap, listener: OnPixelCopyFinishedListener, handler: Handler) {
        val part = window.pixels().getSubimage(from.left, from.top, from.width(), from.height())
        Canvas(to).graphics.drawImage(part, 0, 0, to.width, to.height, null)
        handler.post { listener.onPixelCopyFinished(0) }
    }
}

class MotionEvent(val action: Int, val x: Float, val y: Float, val toolType: Int, var source: Int) {
    class PointerProperties {
        @JvmField var id = -1

        @JvmField var toolType = TOOL_TYPE_UNKNOWN
    }

    class PointerCoords {
        @JvmField var x = 0f

        @JvmField var y = 0f

        @JvmField var pressure = 0f

        @JvmField var size = 0f
    }

    fun recycle() {}

    companion object {
        const val ACTION_DOWN = 0
        const val TOOL_TYPE_UNKNOWN = 0
        const val TOOL_TYPE_FINGER = 1

        @JvmStatic
        fun obtain(downTime: Long, time: Long, action: Int, x: Float, y: Float, metaState: Int) =
            MotionEvent(action, x, y, TOOL_TYPE_UNKNOWN, 0)

        @JvmStatic
        fun obtain(
            downTime: Long,
            time: Long,
            action: Int,
            count: Int,
            pointers: Array<PointerProperties>,
            places: Array<PointerCoords>,
            metaState: Int,
            buttonState: Int,
            xPrecision: Float,
            yPrecision: Float,
            deviceId: Int,
            edgeFlags: Int,
            source: Int,
            flags: Int,
        ) = MotionEvent(action, places[0].x, places[0].y, pointers[0].toolType, source)
    }
}
