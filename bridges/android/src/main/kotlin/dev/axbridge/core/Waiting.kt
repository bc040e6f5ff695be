package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Node
import dev.axbridge.badRequest
import dev.axbridge.excerpt
import dev.axbridge.wire.Record

internal const val WAIT_MS = 5_000

internal suspend fun Session.waitFor(terms: Map<String, String?>, gone: Boolean, timeoutMs: Int): Node? {
    val query = terms.mapNotNull { (key, value) -> value?.let { key to notBlank(key, it) } }.toMap()
    if (query.isEmpty()) throw badRequest("waitFor needs a role, a name or a text")
    val deadline = nowMs() + atLeast(0, "timeoutMs", timeoutMs)
    while (true) {
        val found = unless(if (nowMs() < deadline) LOST else emptySet()) { call("find", withSecrets(query)) }
        if (found != null && (found.need("count", Record::count) == 0) == gone) {
            val first = found.records("nodes").take(1).map { Node.from(it, documentId) }
            refs.remember(documentId, first)
            return first.firstOrNull()
        }
        if (nowMs() >= deadline) {
            val wanted = query.entries.joinToString { (key, value) -> "$key=${excerpt(value)}" }
            throw BridgeException(
                "timeout",
                "$wanted ${if (gone) "is still there" else "has not appeared"} after $timeoutMs ms",
            )
        }
        pause(RETRY_MS)
    }
}

internal suspend fun Session.waitUntilQuiet(actor: Actor, quietMs: Int, timeoutMs: Int) {
    val deadline = nowMs() + atLeast(1, "timeoutMs", timeoutMs)
    atLeast(0, "quietMs", quietMs)
    while (true) {
        val left = (deadline - nowMs()).toInt()
        if (left <= 0) throw BridgeException("timeout", "the page was still changing after $timeoutMs ms")
        val begun = actor.watch(mapOf("quietMs" to quietMs, "limitMs" to left))
        // A new document has not been watched for long enough yet.
        if (actor.settle(begun, left).flag("quiet") == true && documentId == begun.documentId) return
    }
}
