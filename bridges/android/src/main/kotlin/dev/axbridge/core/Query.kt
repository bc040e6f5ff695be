package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Node
import dev.axbridge.excerpt

private const val MAX_CANDIDATES = 8
private val SPACES = Regex("[\\s\\p{Z}]+")

internal class Query(
    private val role: String?,
    private val name: String?,
    private val ref: String?,
    private val hint: String?,
) {
    fun all(nodes: List<Node>): List<Node> {
        var found = nodes.filter { (role == null || it.role == role) && (ref == null || it.ref == ref) }
        if (name != null) found = found.withText(name, Node::name, setOf(nameHash(name), nameHash(spaced(name))))
        if (hint != null) found = found.withText(hint, Node::hint, emptySet())
        return found
    }

    fun one(nodes: List<Node>): Node {
        val found = all(nodes)
        if (found.size > 1) throw BridgeException("ambiguous", "${found.size} nodes match $this: ${listed(found)}")
        return found.firstOrNull()
            ?: throw BridgeException("not_found", "no node matches $this; the nearest are: ${listed(nearest(nodes))}")
    }

    override fun toString(): String =
        mapOf("role" to role, "name" to name, "ref" to ref, "hint" to hint)
            .mapNotNull { (key, value) -> value?.let { "$key=${excerpt(it)}" } }
            .joinToString()
            .ifEmpty { "an empty query" }

    private fun nearest(nodes: List<Node>): List<Node> {
        val word = (name ?: hint)?.let(::loose)
        val alike = nodes.filter { word != null && word in loose(it.name.ifEmpty { it.hint }) }
        return (alike + nodes.filter { it.role == role }).distinct().ifEmpty { nodes.filter(Node::interactive) }
    }
}

private fun List<Node>.withText(wanted: String, text: (Node) -> String, hashes: Set<Long?>): List<Node> = filter {
    text(it) == wanted || it.nameHash in hashes
}.ifEmpty { filter { loose(text(it)) == loose(wanted) } }

/** 32-bit FNV-1a over UTF-16 units, as the runtime gives for a name that it shortened. */
private fun nameHash(name: String): Long =
    name.fold(0x811C9DC5) { hash, unit -> (hash xor unit.code.toLong()) * 0x01000193 and 0xFFFFFFFF }

private fun spaced(text: String) = text.replace(SPACES, " ").trim()

// Upper case first, so that "ß" and "ss" fold alike.
private fun loose(text: String) = spaced(text).uppercase().lowercase()

private fun listed(nodes: List<Node>) =
    nodes.joinToString(limit = MAX_CANDIDATES, truncated = "and ${nodes.size - MAX_CANDIDATES} more").ifEmpty { "none" }
