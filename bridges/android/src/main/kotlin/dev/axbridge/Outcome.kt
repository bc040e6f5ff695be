package dev.axbridge

import dev.axbridge.core.dispatched
import dev.axbridge.wire.Record
import dev.axbridge.wire.withoutJoints
import dev.axbridge.wire.word

/** What an action did, once the page had settled. */
public class Outcome internal constructor(private val wire: Record) : OutcomeFields(wire, wire.text("documentId")) {
    /** How many changes were left out. */
    public val cut: Int = wire.record("cut")?.count("changes") ?: 0
    public val navigated: Boolean
        get() = effect == Effect.NAVIGATED

    /** The wire's `result`. */
    public fun toJson(): String = wire.toJson()

    override fun toString(): String = "<Outcome ${effect.word} ${excerpt(url)}>"

    /** For an action whose result is its node. */
    internal fun needNode(): Node =
        node ?: throw BridgeException("stale_ref", "the element has gone. Take a new snapshot.", Dispatched.YES)
}

internal fun Record.toOutcome(): Outcome = dispatched(Dispatched.YES) { Outcome(withoutJoints()) }
