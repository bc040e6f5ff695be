package dev.axbridge

import dev.axbridge.core.applyChanges
import dev.axbridge.support.fails
import dev.axbridge.support.sharedCases
import dev.axbridge.wire.MAX_REPLY_LENGTH
import dev.axbridge.wire.Message
import dev.axbridge.wire.Record
import dev.axbridge.wire.decodeResult
import dev.axbridge.wire.word
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.DynamicTest.dynamicTest
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.TestFactory

/** The replies that every language's decoder shares. Values are read back through the typed properties. */
class RepliesTest {
    @TestFactory
    fun snapshots() =
        cases("cases.json", "snapshot") { case ->
            Snapshot.parse(case.fields["raw"] as String?).run {
                val nodes = root?.let { flatten(it, 0) }
                mapOf(
                    "url" to url,
                    "title" to title,
                    "documentId" to documentId,
                    "nextRef" to nextRef,
                    "nextCursor" to nextCursor,
                    "text" to text,
                    "nodes" to nodes,
                )
            }
        }

    @TestFactory
    fun live() =
        cases("live.json", "expect") { case ->
            val result = decodeResult(case.text("raw"))
            when (case.text("kind")) {
                "started" -> mapOf("id" to result.need("id", Record::id), "point" to result.record("point")?.toPoint())
                "outcome" -> mapOf("done" to result.flag("done")) + properties(Outcome(result)) - "navigated"
                "message" -> message(result)
                else ->
                    mapOf(
                        "seq" to result.count("seq"),
                        "tree" to result.record("snapshot")?.let { Snapshot(it).tree },
                        "messages" to result.records("messages").map(::message),
                    )
            }
        }

    @TestFactory
    fun changes() =
        cases("changes.json", "after") { case ->
            applyChanges(Node.from(case.record("tree")!!, null), case.records("changes").map { Change(it, null) })
        }

    @Test
    fun `a reply past the size or depth limit is refused`() {
        for (unit in listOf("[", "{\"a\":")) fails("limit") { Snapshot.parse(unit.repeat(1_000_000)) }
        fails("limit") { Snapshot.parse(" ".repeat(MAX_REPLY_LENGTH + 1)) }
    }

    private fun cases(file: String, expected: String, decode: (Record) -> Any) =
        sharedCases(file).map { case ->
            dynamicTest(case.text("name")!!) {
                val error = case.text("error")
                if (error == null) {
                    assertEquals(plain(case.fields[expected]), plain(decode(case)))
                } else {
                    fails(error, case.text("dispatched")?.let { Dispatched.valueOf(it.uppercase()) }) { decode(case) }
                }
            }
        }

    private fun flatten(node: Node, depth: Int): List<Map<String, Any?>> =
        listOf(properties(node) - "children" + ("depth" to depth)) + node.children.flatMap { flatten(it, depth + 1) }

    private fun message(wire: Record) = properties(Message(wire, null))

    private fun properties(value: Any): Map<String, Any?> =
        value.javaClass.methods
            .filter { it.name.matches(Regex("get[A-Z]\\w*")) && it.name != "getClass" }
            .associate { it.name.drop(3).replaceFirstChar(Char::lowercase) to it.invoke(value) }

    /** As the wire writes it: without what is empty, false or zero. */
    private fun plain(value: Any?): Any? =
        when (value) {
            null,
            false,
            "",
            Tristate.OFF,
            -> null
            true,
            "true",
            Tristate.ON,
            -> true
            is String -> value
            is Number -> value.toDouble().takeIf { it != 0.0 }
            is Enum<*> -> value.word
            is List<*> -> value.map(::plain).ifEmpty { null }
            is Map<*, *> -> value.mapValues { plain(it.value) }.filterValues { it != null }.ifEmpty { null }
            else -> plain(properties(value))
        }
}
