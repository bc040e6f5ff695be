package dev.axbridge

import dev.axbridge.wire.Record
import dev.axbridge.wire.word
import dev.axbridge.wire.writeJson

/** One edit of a tree. [path] is a list of child indexes from the root. Only an added node comes with its children. */
public class Change internal constructor(wire: Record, documentId: String?) {
    public enum class Op {
        ADD,
        REMOVE,
        UPDATE,
    }

    public val op: Op = wire.choice("op")
    public val path: List<Int> = wire.need("path", Record::counts)
    public val node: Node = Node.from(wire.need("node", Record::record), documentId, path.size)

    init {
        if (path.isEmpty() && op != Op.UPDATE) throw malformed("can't ${op.word} the root")
    }

    /** The change as the wire writes it. */
    public fun toJson(): String = writeJson(mapOf("op" to op.word, "path" to path, "node" to node.toWire()))

    override fun toString(): String = "${op.word} $path $node"
}
