package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Node
import dev.axbridge.badRequest
import dev.axbridge.excerpt
import dev.axbridge.frames.find

internal const val WAIT_MS = 5_000

internal class Waiting(private val session: Session, private val actor: Actor) {
    suspend fun waitFor(terms: Map<String, String?>, gone: Boolean, timeoutMs: Int): Node? {
        val query = terms.mapNotNull { (key, value) -> value?.let { key to notBlank(key, it) } }.toMap()
        if (query.isEmpty()) throw badRequest("waitFor needs a role, a name or a text")
        val deadline = nowMs() + atLeast(0, "timeoutMs", timeoutMs)
        while (true) {
            val tolerated = if (nowMs() < deadline) LOST else emptySet()
            val found = unless(tolerated) { find(session, session.withSecrets(query)) }
            if (found != null && (found.count == 0L) == gone) return found.nodes.firstOrNull()
            if (nowMs() >= deadline) {
                val wanted = query.entries.joinToString { (key, value) -> "$key=${excerpt(value)}" }
                val state = if (gone) "is still there" else "has not appeared"
                throw BridgeException("timeout", "$wanted $state after $timeoutMs ms")
            }
            session.pause(RETRY_MS)
        }
    }

    /** A null [quietMs] is the bridge's. */
    suspend fun waitUntilQuiet(quietMs: Int?, timeoutMs: Int) {
        val deadline = nowMs() + atLeast(1, "timeoutMs", timeoutMs)
        val quiet = quietMs?.let { mapOf("quietMs" to atLeast(0, "quietMs", it)) }.orEmpty()
        while (true) {
            val left = (deadline - nowMs()).toInt()
            if (left <= 0) throw BridgeException("timeout", "the page was still changing after $timeoutMs ms")
            val started = actor.watch(quiet + ("limitMs" to left))
            // A new document has not been watched for long enough yet.
            if (actor.settle(started, left).flag("quiet") == true && session.documentId == started.documentId) return
        }
    }
}
