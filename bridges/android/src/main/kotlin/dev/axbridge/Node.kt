package dev.axbridge

import dev.axbridge.wire.MAX_NODE_DEPTH
import dev.axbridge.wire.Record
import dev.axbridge.wire.tooDeep
import dev.axbridge.wire.writeJson

/** What an action aims at: a [Node] or a [Ref]. */
public sealed interface ActionTarget

/** A ref such as `e12`, or a selector that matches one element. */
public data class Ref(val value: String) : ActionTarget

/** An element or a text. The properties are the wire's keys. */
public class Node
private constructor(
    private val wire: Record,
    internal val documentId: String?,
    public val children: List<Node>,
) : ActionTarget {
    public val role: String = wire.need("role", Record::text)
    public val name: String = wire.text("name").orEmpty()
    public val description: String = wire.text("description").orEmpty()
    public val hint: String = wire.text("hint").orEmpty()
    public val ref: String? = wire.text("ref")
    public val tag: String? = wire.text("tag")
    public val interactive: Boolean = wire.flag("interactive") ?: false
    public val focusable: Boolean = wire.flag("focusable") ?: false
    public val value: String = wire.text("value").orEmpty()
    public val placeholder: String = wire.text("placeholder").orEmpty()
    public val url: String? = wire.text("url")
    public val inputType: String? = wire.text("inputType")
    public val state: NodeState = wire.record("state")?.let(::NodeState) ?: NodeState.NONE
    public val bounds: Bounds? = wire.record("bounds")?.toBounds()
    public val selector: String? = wire.text("selector")
    public val xpath: String? = wire.text("xpath")
    public val attributes: Map<String, String> =
        wire.record("attributes")?.run { fields.keys.associate { "$it" to need("$it", Record::text) } }.orEmpty()
    public val unavailable: String? = wire.text("unavailable")
    public val cut: Int = wire.count("cut") ?: 0
    public val nameHash: Long? = wire.whole("nameHash")

    /** This node and all below it, in document order. */
    public fun walk(): List<Node> = ArrayList<Node>().also(::collect)

    /** The node as the wire writes it. */
    public fun toJson(): String = writeJson(toWire())

    override fun toString(): String {
        val label = if (name.isNotEmpty()) excerpt(name) else if (hint.isNotEmpty()) "~${excerpt(hint)}" else null
        return listOfNotNull(role, label, ref).joinToString(" ", "<", ">").filterNot(Char::isISOControl)
    }

    internal fun toWire(): Map<*, *> = wire.changed("children" to children.map(Node::toWire).ifEmpty { null }).fields

    internal fun withChildren(children: List<Node>): Node = Node(wire, documentId, children)

    private fun collect(into: MutableList<Node>) {
        into.add(this)
        children.forEach { it.collect(into) }
    }

    internal companion object {
        fun from(wire: Record, documentId: String?, depth: Int = 0): Node {
            if (depth >= MAX_NODE_DEPTH) throw tooDeep()
            return Node(wire, documentId, wire.records("children").map { from(it, documentId, depth + 1) })
        }
    }
}
