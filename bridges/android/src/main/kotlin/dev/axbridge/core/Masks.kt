package dev.axbridge.core

import dev.axbridge.Bounds
import dev.axbridge.malformed
import dev.axbridge.toBounds
import dev.axbridge.wire.Record

/** The boxes to paint over, in CSS pixels, of which the picture is [width] wide. */
internal class Masks(val width: Double, val boxes: Set<Bounds>) {
    /** What moved meanwhile was somewhere between its two places. */
    fun until(later: Masks): Masks {
        val moved = (boxes - later.boxes + (later.boxes - boxes)).ifEmpty { return this }
        val (left, top) = moved.minOf { it.x } to moved.minOf { it.y }
        val around = Bounds(left, top, moved.maxOf { it.x + it.width } - left, moved.maxOf { it.y + it.height } - top)
        return Masks(width, boxes + around)
    }
}

/** The page doesn't know the host's secrets. It gives its texts, and scrubbing shows which of them hold one. */
internal suspend fun Session.masks(): Masks {
    val result = read("masks", withSecrets(mapOf("withTexts" to !secrets.isEmpty)))
    val holders = result.records("texts").filter { REDACTED in it.need("text", Record::text) } + result
    val width = result.need("width", Record::number).takeIf { it >= 1 } ?: throw malformed("the viewport has no width")
    return Masks(width, holders.flatMap { it.records("boxes") }.map { it.toBounds() }.toSet())
}
