package dev.axbridge.core

import dev.axbridge.badRequest

internal fun atLeast(least: Int, name: String, value: Int): Int =
    if (value >= least) value else throw badRequest("$name must be $least or more, not $value")

internal fun notBlank(name: String, value: String): String = value.ifBlank {
    throw badRequest("$name must not be blank")
}

internal fun finite(name: String, value: Double): Double =
    if (value.isFinite()) value else throw badRequest("$name must be a finite number, not $value")
