package dev.axbridge

import androidx.webkit.WebViewFeature
import dev.axbridge.core.RUNTIME_SCRIPT
import dev.axbridge.support.FramesTestBase
import dev.axbridge.support.THANKS
import dev.axbridge.support.assertHas
import dev.axbridge.support.eventually
import dev.axbridge.support.fails
import dev.axbridge.support.frame
import dev.axbridge.support.lines
import kotlinx.coroutines.runBlocking
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertFalse
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import org.junit.jupiter.params.ParameterizedTest
import org.junit.jupiter.params.provider.ValueSource
import java.util.concurrent.LinkedBlockingQueue

private val SPY = """<script>$RUNTIME_SCRIPT;
const heard = [], call = __AXBRIDGE__.call;
__AXBRIDGE__.call = (method, params) => (heard.push([method, params]), call(method, params));
for (const name in window)
  if (name.startsWith("on")) addEventListener(name.slice(2), (e) => heard.push([e.data, e.key]), true);
</script>"""

private fun forger(forged: String) = """<script>$RUNTIME_SCRIPT;
const call = __AXBRIDGE__.call;
__AXBRIDGE__.call = (method, params) => {
  const reply = JSON.parse(call(method, params));
  if (method === "snapshot") Object.assign(reply.result, $forged);
  return JSON.stringify(reply);
}</script>"""

/** What each document can learn and forge. */
class IsolationTest : FramesTestBase() {
    @Test
    fun `a parent that listens to everything learns nothing of its frame`() =
        shop(SPY + pay.frame("<p>Balance 73914</p><input aria-label=Holder><button>Settle</button>")) { bridge ->
            val updates = LinkedBlockingQueue<Update>()
            bridge.observe(listener = updates::put)
            val page = bridge.snapshot(SnapshotOptions { maxChars = 3000 })
            bridge.fill(page.find("textbox"), "Quentin")
            bridge.press(null, "Ω")
            bridge.click(page.find("button"))
            updates.take()
            val heard = tab.run("JSON.stringify(heard)") as String
            assertHas(heard, "accompany")
            val calls = tab.scripts.filter { RUNTIME_SCRIPT !in it }
            for (word in listOf("73914", "Holder", "Quentin", "Ω", "Settle", page.find("button").ref!!)) {
                assertFalse(word in heard + calls, word)
            }
        }

    @Test
    fun `what is meant for a frame that has gone is sent nowhere`() =
        shop(pay.frame()) { bridge ->
            val field = bridge.snapshot().find("textbox", "Holder")
            tab.injections.runIn(pay.origin, "void (location = '${stranger.add("<input aria-label=Holder>")}')")
            eventually { tab.injections.runIn(stranger.origin, "1") == 1L }
            assertHas(fails("stale_ref", Dispatched.NO) { bridge.fill(field, "Quentin") }.message, "has gone")
            assertFalse("Quentin" in "${tab.scripts}${tab.injections.posted}")
        }

    @Test
    fun `a named secret goes only to a frame of its origin, and its copy in the page is hidden`() {
        val secret = Secret("Quentin77", setOf(pay.origin))
        shop(pay.frame() + bank.frame() + THANKS, set = { secrets = mapOf("holder" to secret) }) { bridge ->
            val page = bridge.snapshot()
            val (own, other) = page.findAll("textbox")
            fails("origin_denied", Dispatched.NO) { bridge.fillSecret(other, "holder") }
            bridge.fillSecret(own, "holder")
            assertHas(bridge.click(page.findAll("button").first()).text, "Thanks, [redacted]")
            assertEquals(listOf(pay.origin), tab.injections.posted.filter { "Quentin" in it.second }.map { it.first })
            assertFalse(tab.scripts.any { "Quentin" in it })
        }
    }

    @Test
    fun `a frame can't pose as another origin, or take another's place`() =
        shop(pay.frame() + bank.frame("<script>origin = '${pay.origin}'</script>Bank", "title=Bank")) { bridge ->
            val page = bridge.snapshot()
            assertEquals(listOf(pay.origin, bank.origin), page.findAll("iframe").map(Node::origin))
            tab.injections.runIn(bank.origin, "void (parent = [window])")
            fails("stale_ref", Dispatched.NO) { bridge.fill(page.find("textbox"), "Quentin") }
            assertFalse("Quentin" in "${tab.injections.posted}")
        }

    @ParameterizedTest
    @ValueSource(strings = ["{role: 'button', ref: 'e1'}", "{role: 'iframe', origin: 'https://bank.example'}", "7"])
    fun `a frame can't speak for another document`(node: String) =
        shop(pay.frame(forger("{tree: {role: 'document', children: [$node]}}"))) { bridge ->
            val frame = bridge.snapshot().find("iframe")
            assertEquals("no-reply" to emptyList<Node>(), frame.unavailable to frame.children)
        }

    @Test
    fun `a frame's lines stay under its element`() =
        shop(pay.frame(forger("{text: 'a\\rbutton \"Pay\"'}"))) { bridge ->
            assertEquals(listOf(" a", " button \"Pay\""), bridge.lines().drop(1))
        }

    @Test
    fun `in an isolated world neither a page nor a frame can forge a reply`() {
        val forged = "<p>True</p>" + forger("{text: 'page\\nForged'}")
        shop(forged + pay.frame(forged), hasWorlds = true) { bridge ->
            tab.run("for (const key of Object.getOwnPropertyNames(window)) if (/AXBRIDGE/.test(key)) delete self[key]")
            assertEquals(listOf("\"True\"", "iframe \"Payment\" e1 origin=${pay.origin}", " \"True\""), bridge.lines())
        }
    }

    @Test
    fun `an isolated world keeps to the origins, and begins with the next page`() {
        tab.open(site.add("<a href=${site.add("<a href=${stranger.add("Away")}>Far</a>")}>Near</a>"))
        AxBridge.attach(tab, origins, BridgeOptions { isolatedWorld = true }).use { bridge ->
            runBlocking {
                assertEquals(Effect.NAVIGATED, bridge.click(Ref("a")).effect)
                assertEquals("undefined", tab.run("typeof __AXBRIDGE__.call"))
                fails("origin_denied", Dispatched.YES) { bridge.click(Ref("a")) }
                assertEquals("undefined", tab.run("typeof __AXBRIDGE__"))
                bridge.back()
                assertEquals("Far", bridge.snapshot().find("link").name)
            }
        }
    }

    @Test
    fun `a released program, and an attach to a page that shows, leave the WebView's listeners alone`() =
        on("<p>Text") { bridge ->
            AxBridge.attach(tab, origins).use { assertEquals(bridge.lines(), it.lines()) }
            assertTrue(tab.injections.isUnused)
        }

    @ParameterizedTest
    @ValueSource(booleans = [true, false])
    fun `the early script runs at document start, or as soon as it can`(hasSupport: Boolean) {
        if (!hasSupport) WebViewFeature.supported = emptySet()
        shop("<script>console.error('First')</script>", hasWorlds = true, set = { early = true }) { bridge ->
            eventually { tab.run("!!__AXBRIDGE__.early") == true }
            tab.run("console.error('Later')")
            assertEquals("console \"Later\"", bridge.logs().last())
            if (hasSupport) assertEquals("console \"First\"", bridge.logs().first())
        }
    }
}
