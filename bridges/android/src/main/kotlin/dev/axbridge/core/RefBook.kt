package dev.axbridge.core

import dev.axbridge.ActionTarget
import dev.axbridge.BridgeException
import dev.axbridge.Change
import dev.axbridge.Node
import dev.axbridge.Ref
import dev.axbridge.badRequest

private val REF = Regex("e[0-9]{1,10}")
private const val MAX_REFS = 200_000

/** A ref or a selector, the document that it belongs to, and what it must still be. */
internal class Aim(val ref: String, val documentId: String? = null, val expect: Expectation? = null) {
    fun toWire(): Params = mapOf("ref" to ref, "documentId" to documentId, "expect" to expect?.toWire())
}

internal class Expectation(node: Node) {
    private val role = node.role
    private val name = node.name
    private val nameHash = node.nameHash
    private val hint = node.hint.ifEmpty { null }

    fun toWire(): Params =
        mapOf("role" to role, "name" to name, "nameHash" to nameHash, "hint" to hint).filterValues { it != null }
}

/** What each ref of one document meant when the caller was given it, so that an action can't hit anything else. */
internal class RefBook {
    private var documentId: String? = null
    private val expected = LinkedHashMap<String, Expectation>()
    private var highestForgotten = 0L

    fun remember(documentId: String?, nodes: List<Node>) {
        if (documentId != this.documentId) forgetDownTo(0)
        this.documentId = documentId
        for (node in nodes) {
            val ref = node.ref ?: continue
            expected.remove(ref)
            expected[ref] = Expectation(node)
        }
        forgetDownTo(MAX_REFS)
    }

    fun rememberChanges(documentId: String?, changes: List<Change>) =
        remember(documentId, changes.filter { it.op != Change.Op.REMOVE }.flatMap { it.node.walk() })

    fun aim(target: ActionTarget): Aim =
        when (target) {
            is Ref -> aim(notBlank("a ref", target.value))
            is Node -> {
                // Without its document, a ref is only a number, which any page may have given to something else.
                val handle =
                    target.ref?.takeIf { target.documentId != null }
                        ?: target.selector
                        ?: throw badRequest(
                            "$target has no ref from a live page; choose a control, or use includeSelectors"
                        )
                Aim(handle, target.documentId, Expectation(target))
            }
        }

    private fun aim(ref: String): Aim {
        val number = number(ref)
        if (number == 0L) return Aim(ref)
        if (ref !in expected && number <= highestForgotten) {
            throw BridgeException("stale_ref", "$ref is from an earlier page. Take a new snapshot.")
        }
        return Aim(ref, documentId, expected[ref])
    }

    private fun forgetDownTo(size: Int) {
        val oldest = expected.keys.iterator()
        while (expected.size > size) {
            highestForgotten = maxOf(highestForgotten, number(oldest.next()))
            oldest.remove()
        }
    }

    private fun number(ref: String): Long = if (REF.matches(ref)) ref.drop(1).toLong() else 0
}
