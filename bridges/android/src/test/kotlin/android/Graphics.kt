package android.graphics

import java.awt.image.BufferedImage
import java.io.OutputStream
import javax.imageio.ImageIO

class Rect(@JvmField var left: Int, @JvmField var top: Int, @JvmField var right: Int, @JvmField var bottom: Int) {
    constructor() : this(0, 0, 0, 0)

    fun width() = right - left

    fun height() = bottom - top
}

class Bitmap(val width: Int, val height: Int) {
    val image = BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB)

    enum class Config {
        ARGB_8888,
    }

    enum class CompressFormat {
        PNG,
    }

    fun compress(format: CompressFormat, quality: Int, to: OutputStream) = ImageIO.write(image, format.name, to)

    companion object {
        @JvmStatic fun createBitmap(width: Int, height: Int, config: Config) = Bitmap(width, height)
    }
}

class Paint(flags: Int) {
    var textSize = 0f
    var strokeWidth = 0f
    var style = Style.FILL
    var color = 0

    enum class Style {
        FILL,
        STROKE,
    }

    fun measureText(text: String) = text.length * textSize / 2
}

/** It draws boxes but no text, which would need fonts. */
class Canvas(bitmap: Bitmap) {
    val graphics = bitmap.image.createGraphics()!!

    fun translate(x: Float, y: Float) = graphics.translate(x.toDouble(), y.toDouble())

    fun scale(x: Float, y: Float) = graphics.scale(x.toDouble(), y.toDouble())

    fun drawBitmap(bitmap: Bitmap, from: Rect?, to: Rect, paint: Paint) {
        graphics.drawImage(bitmap.image, to.left, to.top, to.width(), to.height(), null)
    }

    fun drawRect(left: Float, top: Float, right: Float, bottom: Float, paint: Paint) {
        val box = java.awt.geom.Rectangle2D.Float(left, top, right - left, bottom - top)
        graphics.color = java.awt.Color(paint.color, true)
        if (paint.style == Paint.Style.FILL) graphics.fill(box) else graphics.draw(box)
    }

    fun drawText(text: String, x: Float, y: Float, paint: Paint) {}
}
