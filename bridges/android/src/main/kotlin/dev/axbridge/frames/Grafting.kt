package dev.axbridge.frames

import dev.axbridge.Node
import dev.axbridge.malformed
import dev.axbridge.wire.Record

/** What the host says of a frame's element: its `origin`, or why it is `unavailable`. */
internal data class Marking(val key: String, val value: String) {
    override fun toString(): String = "$key=$value"
}

/** As the parent's runtime knows each frame of another origin. */
internal val FOREIGN = Marking("unavailable", "cross-origin")

/** A frame's element, over the children of the root of its tree. */
internal fun marked(node: Record, mark: Marking, inner: Record? = null): Record =
    node.changed(
        "unavailable" to null,
        "origin" to null,
        mark.key to mark.value,
        "children" to inner?.fields?.get("children"),
    )

/** A frame may speak only for its own elements. */
internal fun checkOwn(document: Document, nodes: List<Node>) {
    if (document !is Frame) return
    if (nodes.flatMap(Node::walk).any { it.origin != null || it.ref?.let(document::owns) == false }) {
        throw malformed("it has a node of another document")
    }
}

internal fun graftTree(tree: Record, frame: Frame, inner: Record?, path: List<Int> = frame.slot.path): Record =
    when {
        path.isNotEmpty() ->
            tree.mapChildren { index, child ->
                if (index == path.first()) graftTree(child, frame, inner, path.drop(1)) else child
            }
        tree.text("ref") == frame.slot.ref -> marked(tree, frame.mark, inner)
        else -> tree
    }

internal fun Record.mapChildren(change: (Int, Record) -> Record): Record =
    changed("children" to records("children").mapIndexed(change).map(Record::fields).ifEmpty { null })

/** Page text is quoted, so it can't pass for the start of a line. */
internal fun graftText(text: String, slot: Slot, mark: Marking, inner: String = ""): String {
    val head = slot.line + " "
    val lines = text.split("\n").toMutableList()
    val index = lines.indexOfFirst { it.trimStart('+', '~', ' ').startsWith(head) }
    if (slot.line.isEmpty() || index < 0) return text
    val before = lines[index].substringBefore(head)
    // A frame that forges its reply must still stay under its own element.
    val below = inner.trimIndent().lines().filter(String::isNotEmpty).joinToString("") { "\n$before $it" }
    val states = " ${lines[index].substringAfter(head)}".replaceFirst(" $FOREIGN", " $mark")
    lines[index] = before + slot.line + states + below
    return lines.joinToString("\n")
}

/** A frame's changes as changes of the joined tree. Its element stands for its root. */
internal fun moved(changes: List<Record>, path: List<Int>): List<Record> =
    changes.mapNotNull { change ->
        val inside = change.need("path", Record::counts).ifEmpty { return@mapNotNull null }
        change.changed("path" to (path + inside).map(Int::toLong))
    }

internal fun joinedLines(texts: List<String?>): String = texts.filterNot(String?::isNullOrEmpty).joinToString("\n")
