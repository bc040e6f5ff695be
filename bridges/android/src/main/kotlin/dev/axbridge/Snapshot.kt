package dev.axbridge

import dev.axbridge.core.Query
import dev.axbridge.core.applyChanges
import dev.axbridge.wire.Record
import dev.axbridge.wire.decodeResult
import dev.axbridge.wire.word

private fun termsOf(role: String?, name: String?, ref: String? = null, hint: String? = null) = Terms().also {
    it.role = role
    it.name = name
    it.ref = ref
    it.hint = hint
}

/** A page as it was read at one moment. */
public class Snapshot
internal constructor(
    private val wire: Record,
    internal val root: Node? = wire.record("tree")?.let { Node.from(it, wire.text("documentId")) },
) : SnapshotFields(wire) {
    public val mode: Mode? = wire.text("mode")?.let { given -> Mode.entries.find { it.word == given } }

    init {
        if (root == null && text == null) throw malformed("it has neither tree nor text, so it is not a snapshot")
    }

    public val tree: Node
        get() = root ?: throw badRequest("this reply holds only text; ask for JSON to get nodes")

    /** Every node in document order, the root first. */
    public fun nodes(): List<Node> = tree.walk()

    /** The one node that [findAll] gives, else a `not_found` or `ambiguous` error that names the candidates. */
    @JvmOverloads
    public fun find(role: String? = null, name: String? = null, ref: String? = null, hint: String? = null): Node =
        find(termsOf(role, name, ref, hint))

    /** With patterns and states too: `find("checkbox") { checked = Tristate.ON }`. */
    public fun find(role: String? = null, name: String? = null, more: Terms.() -> Unit): Node =
        find(termsOf(role, name).apply(more))

    public fun find(terms: Terms): Node = Query(terms).one(nodes())

    /** A name or a hint matches whole: exactly, or, if no node does, ignoring case and spacing. */
    @JvmOverloads
    public fun findAll(
        role: String? = null,
        name: String? = null,
        ref: String? = null,
        hint: String? = null,
    ): List<Node> = findAll(termsOf(role, name, ref, hint))

    public fun findAll(role: String? = null, name: String? = null, more: Terms.() -> Unit): List<Node> =
        findAll(termsOf(role, name).apply(more))

    public fun findAll(terms: Terms): List<Node> = Query(terms).all(nodes())

    /** The wire's `result`: with `text` for the text format, else with `tree`. */
    public fun toJson(): String = wire.changed("tree" to if (text == null) tree.toWire() else null).toJson()

    override fun toString(): String = "<Snapshot ${excerpt(title)} ${excerpt(url)}>"

    internal fun after(changes: List<Change>, url: String?, nextRef: Long?): Snapshot {
        val next = applyChanges(tree, changes)
        val stale = wire.changed("tree" to null, "text" to null, "counts" to null)
        return Snapshot(stale.changed("url" to (url ?: this.url), "title" to next.name, "nextRef" to nextRef), next)
    }

    internal fun withText(text: String?): Snapshot = Snapshot(wire.changed("text" to text), root)

    public companion object {
        /** Decodes the reply of a script from `axbridge script`, as `evaluateJavascript` gives it. */
        @JvmStatic public fun parse(reply: String?): Snapshot = Snapshot(decodeResult(reply))
    }
}
