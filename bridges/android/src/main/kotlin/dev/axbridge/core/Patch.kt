package dev.axbridge.core

import dev.axbridge.Change
import dev.axbridge.Node
import dev.axbridge.malformed

/** The tree after the changes, which shares its unchanged nodes with [tree]. */
internal fun applyChanges(tree: Node, changes: List<Change>): Node {
    val root = Draft(tree)
    for (change in changes) {
        fun outside(): Nothing = throw malformed("the path ${change.path} is not in the tree")
        fun at(path: List<Int>) = path.fold(root) { draft, index -> draft.children.getOrNull(index) ?: outside() }
        if (change.op == Change.Op.UPDATE) {
            at(change.path).update = change.node
            continue
        }
        val siblings = at(change.path.dropLast(1)).children
        val index = change.path.last()
        when {
            change.op == Change.Op.ADD && index <= siblings.size -> siblings.add(index, Draft(change.node))
            index < siblings.size -> siblings.removeAt(index)
            else -> outside()
        }
    }
    return root.finish()
}

/** Copies a list of children once, however many changes pass through it. */
private class Draft(private val node: Node) {
    private val opened = lazy { node.children.mapTo(ArrayList(), ::Draft) }
    val children: MutableList<Draft> by opened
    var update: Node? = null

    fun finish(): Node =
        if (update == null && !opened.isInitialized()) {
            node
        } else {
            (update ?: node).withChildren(children.map(Draft::finish))
        }
}
