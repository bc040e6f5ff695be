package dev.axbridge.core

import dev.axbridge.Snapshot

private val COLOURS = listOf(0xC2185B, 0x1565C0, 0x2E7D32, 0x6A1B9A, 0xBF360C, 0x00695C)

/** A box to draw on a screenshot, in CSS pixels, and its label. */
internal data class Mark(
    val ref: String,
    val left: Float,
    val top: Float,
    val right: Float,
    val bottom: Float,
    val rgb: Int,
)

/** The controls in view, cut to a viewport that is [width] CSS pixels wide. */
internal class Marks(val width: Float, val boxes: List<Mark>)

/** Of a snapshot that was taken with bounds. */
internal fun Snapshot.marks(): Marks? {
    val screen = viewport?.takeIf { it.width >= 1 } ?: return null
    val boxes =
        nodes()
            .filter { it.interactive && !it.state.offscreen }
            .mapIndexedNotNull { index, node ->
                val (x, y, width, height) = node.bounds ?: return@mapIndexedNotNull null
                Mark(
                    node.ref ?: return@mapIndexedNotNull null,
                    maxOf(x, 0.0).toFloat(),
                    maxOf(y, 0.0).toFloat(),
                    minOf(x + width, screen.width).toFloat(),
                    minOf(y + height, screen.height).toFloat(),
                    COLOURS[index % COLOURS.size],
                )
            }
    return Marks(screen.width.toFloat(), boxes.filter { it.left < it.right && it.top < it.bottom })
}
