package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Node
import dev.axbridge.NodeState
import dev.axbridge.Terms
import dev.axbridge.excerpt

private const val MAX_CANDIDATES = 8
private val SPACES = Regex("[\\s\\p{Z}]+")

/** The word of an `isWord` state says which kind it is, and each kind means yes. */
internal class StateTerm(val key: String, val wanted: Any, val read: (NodeState) -> Any?, val isWord: Boolean = false) {
    fun fits(state: NodeState): Boolean = read(state).let { it == wanted || (isWord && wanted == "${it != null}") }
}

internal class Query(private val terms: Terms) {
    private val role = terms.role
    private val name = terms.name
    private val ref = terms.ref
    private val hint = terms.hint
    private val states = terms.states()

    fun all(nodes: List<Node>): List<Node> {
        var found = nodes.filter { (role == null || it.role == role) && (ref == null || it.ref == ref) }
        for (term in states) found = found.filter { term.fits(it.state) }
        terms.namePattern?.let { pattern -> found = found.filter { it.name.contains(pattern) } }
        terms.hintPattern?.let { pattern -> found = found.filter { it.hint.contains(pattern) } }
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
            .plus(mapOf("namePattern" to terms.namePattern?.pattern, "hintPattern" to terms.hintPattern?.pattern))
            .mapNotNull { (key, value) -> value?.let { "$key=${excerpt(it)}" } }
            .plus(states.map { "${it.key}=${it.wanted}" })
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
