package dev.axbridge

import dev.axbridge.wire.Record

// Every length is in CSS pixels, and every place is in the top viewport.

@ConsistentCopyVisibility
public data class Bounds internal constructor(val x: Double, val y: Double, val width: Double, val height: Double)

@ConsistentCopyVisibility public data class Point internal constructor(val x: Double, val y: Double)

@ConsistentCopyVisibility
public data class ScrollPosition internal constructor(val x: Double, val y: Double, val maxX: Double, val maxY: Double)

/** The screen, its place on the page and the page's size. */
@ConsistentCopyVisibility
public data class Viewport
internal constructor(
    val width: Double,
    val height: Double,
    val scrollX: Double,
    val scrollY: Double,
    val pageWidth: Double,
    val pageHeight: Double,
)

internal fun Record.toBounds() = Bounds(px("x"), px("y"), px("width"), px("height"))

internal fun Record.toPoint() = Point(px("x"), px("y"))

internal fun Record.toScrollPosition() = ScrollPosition(px("x"), px("y"), px("maxX"), px("maxY"))

internal fun Record.toViewport(): Viewport {
    fun at(key: String) = number(key) ?: 0.0
    return Viewport(at("width"), at("height"), at("scrollX"), at("scrollY"), at("pageWidth"), at("pageHeight"))
}

internal fun Record.px(key: String): Double = need(key, Record::number)
