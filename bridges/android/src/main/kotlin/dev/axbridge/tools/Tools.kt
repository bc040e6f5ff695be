package dev.axbridge.tools

import dev.axbridge.AxBridge
import dev.axbridge.BridgeException
import dev.axbridge.Dispatched
import dev.axbridge.Format
import dev.axbridge.Mode
import dev.axbridge.Node
import dev.axbridge.Ref
import dev.axbridge.SnapshotOptions
import dev.axbridge.ToolResult
import dev.axbridge.badRequest
import dev.axbridge.core.WAIT_MS
import dev.axbridge.excerpt
import dev.axbridge.wire.Record
import dev.axbridge.wire.parseJson
import dev.axbridge.wire.writeJson

// Enough for any honest page. One that ignores maxChars has its text cut.
private const val SNAPSHOT_TRIES = 8

private val HANDLERS: Map<String, suspend ToolCall.() -> Answer> =
    mapOf(
        "navigate" to { navigate() },
        "back" to { bridge.back().answer() },
        "handle_dialog" to { bridge.handleDialog(flag("accept"), given.text("text"))?.answer() ?: Answer("answered") },
        "snapshot" to { snapshot() },
        "find" to { find() },
        "click" to { bridge.click(Ref(text("ref"))).answer() },
        "fill" to { bridge.fill(Ref(text("ref")), text("text")).answer() },
        "select" to { bridge.select(Ref(text("ref")), *texts("options")).answer() },
        "check" to { bridge.check(Ref(text("ref")), given.flag("checked") ?: true).answer() },
        "press" to { bridge.press(ref, text("key")).answer() },
        "scroll" to { bridge.scroll(ref, given.number("dx") ?: 0.0, given.number("dy") ?: 0.0).answer() },
        "wait_for" to { waitFor() },
        "screenshot" to { screenshot() },
    )

private val DEFINITIONS: List<Record> =
    (parseJson(AXBRIDGE_TOOLS) as List<*>).map { Record(it as Map<*, *>) }.filter { it.text("name") in HANDLERS.keys }

internal fun definitionsAsJson(): String = writeJson(DEFINITIONS.map(Record::fields))

/** Used only on the bridge's loop. */
internal suspend fun AxBridge.answerCall(name: String, arguments: String, maxTokens: Int): ToolResult =
    try {
        val definition =
            DEFINITIONS.find { it.text("name") == name }
                ?: throw badRequest("${excerpt(name)} is no tool; there are: ${HANDLERS.keys.joinToString()}")
        val given = readArguments(arguments, definition.need("inputSchema", Record::record))
        val answer = HANDLERS.getValue(name)(ToolCall(this, given, maxTokens))
        ToolResult(answer.within(maxTokens), png = answer.png)
    } catch (error: BridgeException) {
        ToolResult(error.answer().within(maxTokens), isError = true)
    }

/** [given] fits the tool's schema. */
private class ToolCall(val bridge: AxBridge, val given: Record, private val maxTokens: Int) {
    private val session = bridge.session
    val ref = given.text("ref")?.let(::Ref)

    fun text(key: String): String = given.need(key, Record::text)

    fun texts(key: String): Array<String> = (given.fields[key] as List<*>).map { "$it" }.toTypedArray()

    fun flag(key: String): Boolean = given.flag(key) ?: false

    suspend fun navigate(): Answer {
        val url = text("url")
        if (url.startsWith("file:", ignoreCase = true) && !session.origins.namesFiles)
            throw BridgeException("origin_denied", "file:// is not in allowedOrigins", Dispatched.NO)
        return bridge.navigate(url).answer()
    }

    suspend fun snapshot(): Answer {
        val options = SnapshotOptions {
            mode = if (given.text("mode") == "interactive") Mode.INTERACTIVE else Mode.COMPACT
            format = Format.TEXT
            includeUrls = flag("include_urls")
            viewportOnly = flag("viewport_only")
            maxChars = (3.0 * maxTokens).toInt()
            root = given.text("root")
            cursor = given.text("cursor")
            given.number("max_text_length")?.let { maxTextLength = it.toInt() }
        }
        var tries = 0
        while (true) {
            val part = bridge.snapshot(options)
            val text = part.text.orEmpty()
            val more = if (part.nextCursor == null) "" else "More: call snapshot again with the cursor above."
            val answer = Answer("snapshot", text, more)
            if (answer.tokens <= maxTokens || ++tries == SNAPSHOT_TRIES) return answer
            options.maxChars = (0.9 * text.length * maxTokens / answer.tokens).toInt()
        }
    }

    suspend fun find(): Answer {
        val found = session.read("find", session.withSecrets(query()))
        val nodes = found.records("nodes").map { Node.from(it, session.documentId) }
        session.refs.remember(session.documentId, nodes)
        val count = found.need("count", Record::count)
        return Answer(
            "found $count",
            found.text("text").orEmpty(),
            if (count > nodes.size) "More: narrow the search." else "",
        )
    }

    suspend fun waitFor(): Answer {
        val query = query()
        val timeoutMs = given.number("timeout")?.let { (it * 1000).toInt() } ?: WAIT_MS
        val node = bridge.waitFor(query["role"], query["name"], query["text"], flag("gone"), timeoutMs)
        return Answer(if (flag("gone")) "gone" else "found", node?.line().orEmpty())
    }

    suspend fun screenshot(): Answer {
        val inView = SnapshotOptions {
            includeBounds = true
            viewportOnly = true
        }
        val controls = bridge.snapshot(inView)
        if (!session.origins.any && controls.nodes().any { it.unavailable == "cross-origin" })
            throw BridgeException(
                "origin_denied",
                "the screen shows a frame whose origin can't be checked. Call snapshot.",
            )
        return Answer("screenshot", png = bridge.browsing.screenshot(controls))
    }

    private fun query(): Map<String, String> =
        listOf("role", "name", "text")
            .associateWith { given.text(it).orEmpty() }
            .filterValues(String::isNotBlank)
            .ifEmpty { throw badRequest("give a role, a name or a text") }
}
