package dev.axbridge

import dev.axbridge.wire.Record
import dev.axbridge.wire.word

/** [NONE_OBSERVED] is a success: the events arrived, and nothing visible followed. */
public enum class Effect {
    CHANGED,
    NAVIGATED,
    NONE_OBSERVED,
}

/** What an action did, once the page had settled. The properties are the wire's keys. */
public class Outcome internal constructor(private val wire: Record) {
    public val effect: Effect = wire.choice("effect")
    public val url: String = wire.text("url").orEmpty()
    public val node: Node? = wire.record("node")?.let { Node.from(it, wire.text("documentId")) }
    public val changes: List<Change> = wire.records("changes").map { Change(it, wire.text("documentId")) }
    public val text: String = wire.text("text").orEmpty()
    public val point: Point? = wire.record("point")?.toPoint()
    public val scroll: ScrollPosition? = wire.record("scroll")?.toScrollPosition()
    public val defaultAction: String? = wire.text("defaultAction")
    public val quiet: Boolean = wire.flag("quiet") ?: false

    /** How many changes were left out. */
    public val cut: Int = wire.record("cut")?.count("changes") ?: 0
    public val navigated: Boolean
        get() = effect == Effect.NAVIGATED

    /** The wire's `result`. */
    public fun toJson(): String = wire.toJson()

    override fun toString(): String = "<Outcome ${effect.word} ${excerpt(url)}>"
}
