package dev.axbridge

import dev.axbridge.support.PageTest
import dev.axbridge.support.ROOT
import dev.axbridge.support.eventually
import dev.axbridge.wire.Record
import dev.axbridge.wire.parseJson
import dev.axbridge.wire.writeJson
import kotlinx.coroutines.runBlocking
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertFalse
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.params.ParameterizedTest
import org.junit.jupiter.params.provider.MethodSource
import java.io.File
import java.util.concurrent.ConcurrentLinkedQueue
import java.util.concurrent.atomic.AtomicBoolean

private val FOLDER = ROOT.resolve("protocol/scenarios")

/** Replays protocol/scenarios, whose README gives the format. */
class ScenariosTest : PageTest() {
    private val updates = ConcurrentLinkedQueue<Update>()
    private val questions = ConcurrentLinkedQueue<String>()
    private var observer: Observer? = null

    @ParameterizedTest(name = "{0}")
    @MethodSource("names")
    fun replay(name: String) {
        val places = mapOf(
            "{origin}" to site.origin,
            "{other}" to stranger.origin,
            "{broken}" to site.broken,
            "{empty}" to site.empty,
            "{file}" to site.file,
        )
        val text = places.entries.fold(FOLDER.resolve(name).readText()) { text, (mark, url) -> text.replace(mark, url) }
        val scenario = Record(parseJson(text) as Map<*, *>)
        assertEquals(1, scenario.count("version"))
        for ((page, html) in scenario.map("pages")!!) listOf(site, stranger).forEach { it.add(html, page) }
        val named = scenario.record("secrets") ?: Record.EMPTY
        val options = BridgeOptions {
            timeoutMs = 8_000
            secrets = named.fields.keys.associate { "$it" to secretOf(named.record("$it")!!) }
        }
        AxBridge(tab, origins, options).use { bridge ->
            tab.hooks = bridge
            tab.open("${site.origin}/start")
            for (step in scenario.records("steps")) {
                runCatching { runBlocking { take(step, bridge) } }.onFailure { throw AssertionError(step.toJson(), it) }
            }
        }
    }

    private fun secretOf(entry: Record) = Secret(entry.text("value")!!, entry.texts("origins")!!.toSet())

    private fun optionsOf(given: Record) = ToolOptions {
        if ("profile" in given) profile = given.choice("profile")
        dryRun = given.flag("dryRun") ?: false
        firstScreen = given.flag("firstScreen") ?: true
        confirm = given.flag("confirm")?.let { isAllowed ->
            Confirm { proposal, answer ->
                questions += "${proposal.guess}: ${proposal.summary} at ${proposal.url}"
                answer.accept(isAllowed)
            }
        }
    }

    private suspend fun take(step: Record, bridge: AxBridge) {
        when {
            "tool" in step -> {
                val reply = bridge.runTool(step.text("tool")!!, step.record("arguments")!!.toJson()).text
                assertTrue(Regex(step.text("reply")!!).containsMatchIn(reply), reply)
                step.text("without")?.let { assertFalse(it in reply, reply) }
                step.texts("refs")?.let { assertTrue("\"enum\":${writeJson(it)}" in AxBridge.stepSchema(reply), reply) }
            }
            "options" in step -> bridge.toolOptions = optionsOf(step.record("options")!!)
            "asked" in step -> assertEquals(step.texts("asked"), questions.toList().also { questions.clear() })
            "gives" in step -> eventually { tab.run(step.text("script")!!) == step.text("gives") }
            "script" in step -> tab.run(step.text("script")!!)
            // A WebView says nothing of a lost result, so there is no moment for `after` to put off.
            "lose" in step -> {
                val armed = AtomicBoolean(true)
                tab.loses = { step.text("lose")!! in it && armed.getAndSet(false) }
            }
            "observe" in step -> observer = bridge.observe(listener = updates::add)
            "mute" in step -> tab.dropsPushes = step.flag("mute")!!
            "observed" in step -> {
                eventually { observer!!.snapshot.findAll(name = step.text("observed")).isNotEmpty() }
                if (step.flag("reset") == true) eventually { updates.any(Update::reset) }
                updates.clear()
            }
            else -> error("the step is of no known kind")
        }
    }

    companion object {
        @JvmStatic fun names() = FOLDER.listFiles()!!.filter { it.extension == "json" }.map(File::getName).sorted()
    }
}
