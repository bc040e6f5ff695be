package dev.axbridge.webview

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Paint
import android.graphics.Rect
import dev.axbridge.core.Marks
import dev.axbridge.core.Masks

private const val MAX_PIXELS_WIDE = 780
private const val LABEL_HEIGHT = 13f
private const val PADDING = 2f

internal fun Bitmap.paintOver(masks: Masks) {
    val canvas = Canvas(this)
    val scale = (width / masks.width).toFloat()
    canvas.scale(scale, scale)
    val paint = Paint(0).apply { color = Color.BLACK }
    for ((x, y, wide, high) in masks.boxes) {
        canvas.drawRect(x.toFloat(), y.toFloat(), (x + wide).toFloat(), (y + high).toFloat(), paint)
    }
}

/** A copy of a picture of the viewport, small enough for a model, with a box and a ref for each mark. */
internal fun Bitmap.marked(marks: Marks): Bitmap {
    val pixels = minOf(width, MAX_PIXELS_WIDE)
    val copy = Bitmap.createBitmap(pixels, maxOf(1, height * pixels / width), Bitmap.Config.ARGB_8888)
    val canvas = Canvas(copy)
    canvas.drawBitmap(this, null, Rect(0, 0, copy.width, copy.height), Paint(Paint.FILTER_BITMAP_FLAG))
    canvas.scale(pixels / marks.width, pixels / marks.width)
    val paint = Paint(Paint.ANTI_ALIAS_FLAG)
    paint.textSize = LABEL_HEIGHT - PADDING
    paint.strokeWidth = 1.4f
    paint.style = Paint.Style.STROKE
    for (box in marks.boxes) {
        paint.color = Color.BLACK or box.rgb
        canvas.drawRect(box.left, box.top, box.right, box.bottom, paint)
    }
    // After all boxes, so that no box strikes a label through.
    paint.style = Paint.Style.FILL
    for (box in marks.boxes) {
        val length = paint.measureText(box.ref) + 2 * PADDING
        val left = minOf(box.left, marks.width - length)
        val bottom = maxOf(box.top, LABEL_HEIGHT)
        paint.color = Color.BLACK or box.rgb
        canvas.drawRect(left, bottom - LABEL_HEIGHT, left + length, bottom, paint)
        paint.color = Color.WHITE
        canvas.drawText(box.ref, left + PADDING, bottom - PADDING, paint)
    }
    return copy
}
