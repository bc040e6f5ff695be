package dev.axbridge

import dev.axbridge.core.notBlank
import dev.axbridge.wire.MAX_NODE_DEPTH
import dev.axbridge.wire.Record
import dev.axbridge.wire.tooDeep
import dev.axbridge.wire.writeJson

/** What an action aims at: a [Node] or a [Ref]. */
public sealed interface ActionTarget

/** A ref such as `e12`, or a selector that matches one element. */
public data class Ref(val value: String) : ActionTarget

/** A node goes with all that the runtime needs to check that it is still the same element. */
internal fun ActionTarget.toTarget(): Any =
    when (this) {
        is Ref -> notBlank("a ref", value)
        is Node ->
            mapOf(
                "ref" to ref,
                "selector" to selector,
                "documentId" to documentId,
                "role" to role,
                "name" to name,
                "nameHash" to nameHash,
                "hint" to hint.ifEmpty { null },
            )
                .filterValues { it != null }
    }

/** An element or a text. */
public class Node
private constructor(
    private val wire: Record,
    internal val documentId: String?,
    public val children: List<Node>,
) : NodeFields(wire), ActionTarget {
    /** This node and all below it, in document order. */
    public fun walk(): List<Node> = ArrayList<Node>().also(::collect)

    /** The node as the wire writes it. */
    public fun toJson(): String = writeJson(toWire())

    override fun toString(): String {
        val label = when {
            name.isNotEmpty() -> excerpt(name)
            hint.isNotEmpty() -> "~${excerpt(hint)}"
            else -> null
        }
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
