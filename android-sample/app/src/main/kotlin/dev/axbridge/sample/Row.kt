package dev.axbridge.sample

import dev.axbridge.Node
import dev.axbridge.Snapshot
import org.json.JSONObject

/** A line of the tree. It has a [node] if one can act on it. */
internal class Row(val text: String, val node: Node?) {
    override fun toString() = text
}

internal fun rowsOf(snapshot: Snapshot): List<Row> {
    val text = snapshot.text ?: return outline(snapshot.tree, 0)
    val nodes = snapshot.nodes().filter { it.ref != null }.associateBy { it.ref }
    return text.lines().map { Row(it, nodes[refIn(it)]) }
}

internal fun label(node: Node): String {
    val strings = mapOf("" to node.name, "~" to node.hint, "value=" to node.value).filterValues { it.isNotEmpty() }
    return (listOfNotNull(node.role, node.ref) + strings.map { it.key + JSONObject.quote(it.value) }).joinToString(" ")
}

private fun outline(node: Node, depth: Int): List<Row> =
    listOf(Row(" ".repeat(depth) + label(node), node.takeIf { it.ref != null })) +
        node.children.flatMap { outline(it, depth + 1) }

private val ESCAPE = Regex("""\\.""")
private val QUOTED = Regex("\"[^\"]*\"")
private val REF = Regex("e[0-9]+")

// Page text is quoted, and may look like a ref.
private fun refIn(line: String): String? = line.replace(ESCAPE, "").replace(QUOTED, "").split(' ').find(REF::matches)
