package dev.axbridge

import dev.axbridge.core.applyChanges
import dev.axbridge.core.marks
import dev.axbridge.support.sharedCases
import dev.axbridge.wire.Message
import dev.axbridge.wire.Record
import dev.axbridge.wire.asRecord
import dev.axbridge.wire.decodeResult
import dev.axbridge.wire.parseJson
import dev.axbridge.wire.writeJson
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.Timeout
import kotlin.random.Random

private const val ROUNDS = 5_000
private val SCRAPS = "{ } [ ] , : \" \\ \\u \\ud800 \ud800 - 0 e999 . \u0000 \ufeff 😀 null".split(" ")
private val NUMBERS = listOf<Any>(0L, 1L, -1L, Long.MAX_VALUE, Long.MIN_VALUE, 1L shl 31, 0.5, 1e308, -1e308)
private val OTHERS =
    listOf(null, true, false, "", "mixed", "remove", "\n\u0000😀", listOf<Any>(), mapOf<String, Any>())

/** Seeded mutations of tests/replies. A decoder gives a result or a [BridgeException], and nothing else. */
@Timeout(60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private val random = Random(1)
    private val replies =
        (sharedCases("cases.json") + sharedCases("live.json")).mapNotNull { it.fields["raw"] as String? }

    @Test
    fun `what the parser takes, it writes back`() = fuzz {
        val text = StringBuilder(replies.random(random))
        repeat(random.nextInt(1, 3)) {
            val start = random.nextInt(text.length + 1)
            text.replace(start, start + random.nextInt(4), SCRAPS.random(random))
        }
        val value = parseJson("$text")
        assertEquals(value, runCatching { parseJson(writeJson(value)) }.getOrNull(), "$text")
    }

    @Test
    fun `replies with odd values`() {
        val values = replies.mapNotNull { runCatching { parseJson(it) }.getOrNull() }
        val decoders =
            listOf<(Record) -> Any?>(
                { Snapshot(it).marks() },
                { Snapshot(it).run { toJson() to nodes().map(Node::toTarget) } },
                { Outcome(it).toJson() },
                { Message(it, null).changes.map(Change::toJson) },
                { poll -> poll.records("messages").map { Message(it, null) } },
            )
        fuzz {
            val result = decodeResult(writeJson(mutated(values.random(random))))
            for (decode in decoders) succeeds { decode(result) }
        }
    }

    @Test
    fun `odd changes`() {
        val values = sharedCases("changes.json").map { it.fields.filterKeys(setOf<Any?>("tree", "changes")::contains) }
        fuzz {
            val wire = asRecord(mutated(values.random(random))) ?: throw malformed("it is no object")
            val changes = wire.records("changes").map { Change(it, null) }
            val tree = applyChanges(Node.from(wire.need("tree", Record::record), null), changes)
            assertEquals(tree.toJson(), runCatching { Node.from(Record(tree.toWire()), null).toJson() }.getOrNull())
        }
    }

    private fun fuzz(attempt: () -> Unit) {
        val taken = (1..ROUNDS).count { succeeds(attempt) }
        assertTrue(taken in ROUNDS / 20..ROUNDS - ROUNDS / 20, "the inputs are one-sided: $taken were taken")
    }

    private fun succeeds(attempt: () -> Unit): Boolean =
        runCatching(attempt).onFailure { if (it !is BridgeException) throw it }.isSuccess

    /** With one value somewhere inside dropped, or swapped for an odd one. */
    private fun mutated(value: Any?): Any? =
        when {
            value is Map<*, *> && value.isNotEmpty() && random.nextInt(12) > 0 -> {
                // Most of a reply lies under its containers.
                val key =
                    value.keys.flatMap { key -> List(if (value[key] is Map<*, *>) 6 else 1) { key } }.random(random)
                if (random.nextInt(8) == 0) {
                    value.filterKeys { it != key }
                } else {
                    value.mapValues { if (it.key == key) mutated(it.value) else it.value }
                }
            }
            value is List<*> && value.isNotEmpty() && random.nextInt(12) > 0 -> {
                val chosen = random.nextInt(value.size)
                value.mapIndexed { index, item -> if (index == chosen) mutated(item) else item }
            }
            else -> (NUMBERS + OTHERS + listOf(listOf(value, value))).random(random)
        }
}
