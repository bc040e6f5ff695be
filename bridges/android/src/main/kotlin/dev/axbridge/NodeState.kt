package dev.axbridge

import dev.axbridge.wire.Record

/** The value of `checked` or `pressed`. */
public enum class Tristate {
    OFF,
    ON,
    MIXED,
}

/** A node's state. [current] and [haspopup] are `"true"` or a word that says which kind. */
public class NodeState internal constructor(wire: Record) {
    public val checked: Tristate = tristate(wire.word("checked"))
    public val pressed: Tristate = tristate(wire.word("pressed"))
    public val selected: Boolean = wire.flag("selected") ?: false
    public val expanded: Boolean = wire.flag("expanded") ?: false
    public val collapsed: Boolean = wire.flag("collapsed") ?: false
    public val disabled: Boolean = wire.flag("disabled") ?: false
    public val readonly: Boolean = wire.flag("readonly") ?: false
    public val required: Boolean = wire.flag("required") ?: false
    public val invalid: Boolean = wire.flag("invalid") ?: false
    public val focused: Boolean = wire.flag("focused") ?: false
    public val busy: Boolean = wire.flag("busy") ?: false
    public val modal: Boolean = wire.flag("modal") ?: false
    public val multiselectable: Boolean = wire.flag("multiselectable") ?: false
    public val filled: Boolean = wire.flag("filled") ?: false
    public val offscreen: Boolean = wire.flag("offscreen") ?: false
    public val scrollable: Boolean = wire.flag("scrollable") ?: false
    public val hidden: Boolean = wire.flag("hidden") ?: false
    public val current: String? = wire.word("current")
    public val haspopup: String? = wire.word("haspopup")
    public val live: String? = wire.text("live")
    public val sort: String? = wire.text("sort")
    public val orientation: String? = wire.text("orientation")
    public val level: Int? = wire.number("level")?.toInt()
    public val valuemin: Double? = wire.number("valuemin")
    public val valuemax: Double? = wire.number("valuemax")

    internal companion object {
        val NONE = NodeState(Record(emptyMap<String, Any>()))
    }
}

private fun tristate(word: String?): Tristate =
    when (word) {
        null -> Tristate.OFF
        "mixed" -> Tristate.MIXED
        else -> Tristate.ON
    }
