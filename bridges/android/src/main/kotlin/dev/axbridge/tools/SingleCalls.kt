package dev.axbridge.tools

import dev.axbridge.BridgeException
import dev.axbridge.Dispatched
import dev.axbridge.SnapshotOptions
import dev.axbridge.UploadFile
import dev.axbridge.core.Browsing
import dev.axbridge.core.LOST
import dev.axbridge.core.MAX_LOSSES
import dev.axbridge.core.Params
import dev.axbridge.core.RETRY_MS
import dev.axbridge.core.Session
import dev.axbridge.core.dispatched
import dev.axbridge.core.nowMs
import dev.axbridge.core.repeated
import dev.axbridge.filesToWire
import dev.axbridge.frames.Acting
import dev.axbridge.frames.joinedSnapshot
import dev.axbridge.frames.readingTool
import dev.axbridge.named
import dev.axbridge.wire.Record

// The runtime ends a wait by then. A page that has replaced it might never do so.
private const val MAX_WAIT_MS = 30_000

/** Runs one tool call. The runtime does the work, but for the tools that must work when the page can't answer. */
internal class SingleCalls(
    private val session: Session,
    private val acting: Acting,
    private val browsing: Browsing,
    private val offered: List<UploadFile>,
) {
    /** [more] has more parameters for the runtime. The reply may still need a last cut. */
    suspend fun call(name: String, arguments: Arguments, maxTokens: Int, more: Params = emptyMap()): ToolReply =
        try {
            reply(name, arguments, maxTokens, more)
        } catch (error: BridgeException) {
            ToolReply.of(error)
        }

    private suspend fun reply(name: String, arguments: Arguments, maxTokens: Int, more: Params): ToolReply {
        val files = if (name == "upload") filesToWire(offered.named(arguments.values["files"])) else null
        val params = more + mapOf("name" to name, "arguments" to arguments.values, "maxTokens" to maxTokens) +
            ("files" to files.takeUnless { "preview" in more })
        return when (val call = HostToolCall.of(name, arguments)) {
            is HostToolCall.Navigate -> replyOf(navigate(call.url, maxTokens))
            is HostToolCall.Back -> replyOf(browsing.back(maxTokens))
            is HostToolCall.HandleDialog ->
                browsing.handleDialog(call.accept, call.text, maxTokens)?.let(::replyOf) ?: ToolReply("answered")
            is HostToolCall.Screenshot -> screenshot()
            null -> if (name in READ_TOOLS) read(params) else replyOf(acting.act("tool", maxTokens) { params })
        }
    }

    private fun replyOf(outcome: Record) =
        dispatched(Dispatched.YES) { ToolReply.from(outcome.need("reply", Record::record)) }

    private suspend fun read(params: Params): ToolReply {
        val start = nowMs()
        while (true) {
            val elapsed = nowMs() - start
            val timed = session.settling + params + ("elapsedMs" to elapsed)
            session.repeated(LOST, MAX_LOSSES) { readingTool(session, timed) }?.let { return ToolReply.from(it) }
            if (elapsed > MAX_WAIT_MS + session.transport.timeoutMs) {
                throw BridgeException("timeout", "the page gave no result in $elapsed ms")
            }
            session.pause(RETRY_MS)
        }
    }

    private suspend fun navigate(url: String, maxTokens: Int): Record {
        if (url.startsWith("file:", ignoreCase = true) && !session.origins.namesFiles) {
            throw BridgeException("origin_denied", "file:// is not in allowedOrigins", Dispatched.NO)
        }
        return browsing.navigate(url, maxTokens)
    }

    private suspend fun screenshot(): ToolReply {
        val inView = SnapshotOptions {
            includeBounds = true
            viewportOnly = true
        }
        val controls = joinedSnapshot(session, inView.toWire())
        if (!session.origins.any && controls.nodes().any { it.unavailable != null }) {
            throw BridgeException(
                "origin_denied",
                "the screen shows a frame whose origin can't be checked. Call snapshot.",
            )
        }
        val note = controls.viewport?.let { SCREEN_PHRASE.replace("WIDTH", "${it.width.toInt()}") }.orEmpty()
        return ToolReply("screenshot", note = note, png = browsing.screenshot(mask = true, controls))
    }
}
