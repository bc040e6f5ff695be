package dev.axbridge

import androidx.webkit.WebViewFeature
import dev.axbridge.example.attachWithFrames
import dev.axbridge.support.CARD
import dev.axbridge.support.FramesTestBase
import dev.axbridge.support.ROOT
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
import org.junit.jupiter.api.assertThrows
import org.junit.jupiter.params.ParameterizedTest
import org.junit.jupiter.params.provider.ValueSource
import java.util.concurrent.LinkedBlockingQueue
import java.util.concurrent.TimeUnit

// On Android, a scroll bar takes no room.
private const val TALL = "<style>html { scrollbar-width: none }</style><p style=height:2000px></p>"

private fun buttons(word: String, count: Int = 30) = (1..count).joinToString("") { "<button>$word $it</button>" }

class FramesTest : FramesTestBase() {
    @Test
    fun `only frames on the named origins join the tree`() =
        shop("<h1>Checkout</h1>${stranger.frame("<h1>Ad</h1>", "title=Ad")}${pay.frame()}") { bridge ->
            val expected = """
                heading "Checkout" level=1
                iframe "Ad" e1 unavailable=cross-origin
                iframe "Payment" e2 origin=${pay.origin}
                 textbox "Holder" e0121
                 button "Pay" e0122
            """
            assertEquals(expected.trimIndent().lines(), bridge.lines())
            val page = bridge.snapshot()
            assertHas(page.toJson(), """"counts":{"nodes":${page.nodes().size},"interactive":2}""")
            assertFalse("placement" in page.toJson())
            assertEquals(listOf("button \"Pay\" e0122"), bridge.lines { root = "e0122" })
            assertEquals("undefined", tab.injections.runIn(stranger.origin, "typeof __AXBRIDGE__"))
        }

    @Test
    fun `without the WebView's help a frame stays unavailable`() {
        WebViewFeature.supported = emptySet()
        shop(pay.frame()) { assertEquals(listOf("iframe \"Payment\" e1 unavailable=cross-origin"), it.lines()) }
        for (entry in listOf("*", "pay.example", "https://pay.example/card", "file://")) {
            fails("bad_request") { AxBridge(tab, origins, BridgeOptions { frameOrigins = setOf(entry) }) }
        }
    }

    @Test
    fun `frames are found in frames and in shadow roots, and redact reaches them`() {
        val inner = pay.frame(bank.frame("<button>Confirm</button><p id=code>7391</p>", "title=Bank"))
        val own = site.frame("<div><template shadowrootmode=open>$inner</template></div>", "title=Own")
        shop(own, set = { redact = listOf("#code") }) { bridge ->
            assertEquals("   button \"Confirm\" e0110111", bridge.lines()[3])
            assertFalse("7391" in bridge.snapshot().toJson())
        }
    }

    @Test
    fun `one budget holds, and its pages miss nothing`() =
        shop(buttons("Top") + pay.frame(buttons("Pay") + bank.frame(buttons("Bank"))) + buttons("End")) { bridge ->
            val byText = SnapshotOptions { format = Format.TEXT }.copy { maxChars = 900 }
            for (budget in listOf(byText, SnapshotOptions { maxNodes = 30 })) {
                val pages = mutableListOf(bridge.snapshot(budget))
                while (pages.last().nextCursor != null) {
                    pages += bridge.snapshot(budget.copy { cursor = pages.last().nextCursor })
                }
                assertTrue(pages.all { it.nodes().size <= budget.maxNodes && it.text.orEmpty().length <= 900 })
                assertEquals(120, pages.flatMap { it.findAll("button") }.map(Node::name).toSet().size)
            }
        }

    @ParameterizedTest(name = "isolated: {0}")
    @ValueSource(booleans = [false, true])
    fun `an action in a frame with a strict CSP reports what the page made of it`(hasWorlds: Boolean) {
        val strict = "<meta http-equiv=Content-Security-Policy content=\"script-src 'unsafe-inline'\">"
        val late = "<script>onmessage = (e) => setTimeout(() => out.textContent = 'Thanks, ' + e.data, 400)</script>"
        shop("$TALL${pay.frame(strict + CARD)}<p id=out></p>$late", hasWorlds) { bridge ->
            val filled = bridge.fill(bridge.waitFor("textbox", "Holder")!!, "Kim")
            assertEquals("Kim" to tab.url, filled.node!!.value to filled.url)
            assertEquals(listOf(0, 0, 0), filled.changes[0].path)
            assertEquals(true, tab.run("scrollY > 1000"))
            assertEquals("+ \"Thanks, Kim\"", bridge.press(null, "Enter").text)
        }
    }

    @Test
    fun `what covers the frame refuses the action`() =
        shop(pay.frame() + "<div id=veil style='position:fixed;inset:0;background:#0003'></div>") { bridge ->
            val refusal = fails("covered", Dispatched.NO) { bridge.click(bridge.snapshot().find("button")) }
            assertHas(refusal.message, "div#veil")
        }

    @Test
    fun `a native tap and a tap at a point land in the frame`() =
        shop(TALL + pay.frame("<button onclick='this.textContent = event.isTrusted'>Pay</button>")) { bridge ->
            val real = bridge.click(bridge.snapshot().find("button"), native = true)
            assertEquals("true", real.node!!.name)
            assertEquals("false", bridge.clickAt(real.point!!.x, real.point!!.y).node!!.name)
        }

    @Test
    fun `a frame that navigates is a change, and its refs go stale`() =
        shop(pay.frame("<a href=${bank.add("<button>Confirm</button>")}>Next</a>")) { bridge ->
            val link = bridge.snapshot().find("link")
            val outcome = bridge.click(link)
            assertEquals(Effect.CHANGED to "Confirm", outcome.effect to outcome.changes[0].node.name)
            fails("stale_ref", Dispatched.NO) { bridge.click(Ref(link.ref!!)) }
        }

    @Test
    fun `a page that navigates on its frame's word has navigated`() {
        val done = site.add("<h1>Paid</h1>")
        shop(pay.frame() + "<script>onmessage = () => location = '$done'</script>", hasWorlds = true) { bridge ->
            assertEquals(Effect.NAVIGATED to done, bridge.click(bridge.snapshot().find("button")).run { effect to url })
        }
    }

    @Test
    fun `a dialog in a frame is answered, and the outcome follows`() =
        shop(pay.frame("<button onclick=\"confirm('?') && parent.postMessage('Kim', '*')\">Pay</button>") + THANKS) {
            val button = it.snapshot().find("button")
            assertEquals("dialog_open", assertThrows<BridgeException> { it.click(button) }.code)
            assertHas(it.handleDialog()!!.text, "Thanks, Kim")
        }

    @Test
    fun `a model pays in a frame whose origin it may not open`() =
        shop("<button>Pay later</button>${pay.frame()}$THANKS") { bridge ->
            suspend fun tool(name: String, arguments: String = "{}") = bridge.runTool(name, arguments).text
            assertHas(tool("wait_for", """{"name":"Holder"}"""), "e0121")
            assertHas(tool("snapshot"), " origin=${pay.origin}\n textbox \"Holder\" e0121\n")
            assertHas(tool("find", """{"role":"button"}"""), "found 2\n")
            assertHas(tool("wait_for", """{"text":"Holder","gone":true,"timeout":0}"""), "error timeout\n")
            assertEquals("gone", tool("wait_for", """{"text":"Never","gone":true}"""))
            assertHas(tool("fill", """{"ref":"e0121","text":3}"""), "error bad_request")
            assertHas(tool("fill", """{"ref":"e0121","text":"Kim"}"""), "value=\"Kim\"")
            val paid = tool("click", """{"ref":"e0122"}""")
            assertTrue(paid.startsWith("changed\n") && "+ \"Thanks, Kim\"" in paid, paid)
            assertEquals("screenshot", tool("screenshot").lines().first())
            assertHas(tool("navigate", """{"url":"${pay.add("Card")}"}"""), "error origin_denied")
        }

    @Test
    fun `a model reads on in a frame by its cursor`() =
        shop(pay.frame(buttons("Plan", 90))) { bridge ->
            val pages = mutableListOf(bridge.runTool("snapshot", "{}", 500).text)
            while ("cursor=" in pages.last()) {
                val cursor = pages.last().substringAfter("cursor=").substringBefore(' ')
                pages += bridge.runTool("snapshot", """{"cursor":"$cursor"}""", 500).text
            }
            assertTrue(pages.size > 1 && pages.none { "Cut to fit" in it })
            for (number in 1..90) assertHas("$pages", "\"Plan $number\"")
        }

    @ParameterizedTest(name = "isolated: {0}")
    @ValueSource(booleans = [false, true])
    fun `an observer follows frames as they change, navigate, come and go`(hasWorlds: Boolean) =
        shop("${pay.frame()}<template id=t>${bank.frame("Code", "title=Bank")}</template>", hasWorlds) { bridge ->
            val steps = listOf(
                Triple(pay, "said.textContent = 'Declined'", "+ \"Declined\""),
                Triple(site, "document.body.insertAdjacentHTML('afterbegin', '<button>Help</button>')", "+ button"),
                Triple(pay, "said.textContent = 'Accepted'", "~ \"Accepted\""),
                Triple(site, "document.querySelector('iframe').title = 'Card'", "~ iframe \"Card\" e1 origin="),
                Triple(pay, "location = '${pay.add("<h2>Receipt</h2>")}'", "heading \"Receipt\""),
                Triple(site, "document.body.append(t.content)", "\"Code\""),
                Triple(pay, "location = '${stranger.add("Elsewhere")}'", "unavailable=cross-origin"),
                Triple(site, "document.querySelector('iframe').remove()", "- iframe"),
            )
            val updates = LinkedBlockingQueue<Update>()
            val text = SnapshotOptions { format = Format.TEXT }
            var last = bridge.observe(ObserveOptions { snapshot = text }, updates::put).snapshot
            assertEquals(bridge.snapshot(text).text, last.text)
            for ((where, script, expected) in steps) {
                tab.injections.runIn(where.origin, "void ($script)")
                var said = ""
                while (expected !in said || last.text != bridge.snapshot(text).text) {
                    val update = checkNotNull(updates.poll(30, TimeUnit.SECONDS)) { "$expected: $said\n${last.text}" }
                    assertFalse(update.reset)
                    assertEquals(update.snapshot.tree.toJson(), last.after(update.changes, null, null).tree.toJson())
                    last = update.snapshot
                    said += update.text
                }
                assertEquals(bridge.snapshot().tree.toJson(), last.tree.toJson())
            }
            tab.open(site.add(pay.frame()))
            eventually { updates.any { it.snapshot.findAll("button", "Pay").isNotEmpty() } }
            assertTrue(updates.any(Update::reset))
        }

    @ParameterizedTest(name = "isolated: {0}")
    @ValueSource(booleans = [false, true])
    fun `the shop takes a card`(hasWorlds: Boolean) {
        if (!hasWorlds) WebViewFeature.supported -= WebViewFeature.WORLDS
        site.mount(ROOT.resolve("demo/shop"), "/shop")
        attachWithFrames(tab, site.origin, site.origin.replace("127.0.0.1", "localhost")).use { bridge ->
            runBlocking {
                suspend fun tap(name: String) = bridge.click(bridge.snapshot().findAll("button", name).first()).text
                bridge.navigate("${site.origin}/shop/index.html")
                tap("Add to cart")
                tap("Checkout")
                assertHas(tap("Pay by card"), "textbox \"Card number\"")
                assertHas(tap("Pay"), "has 16 digits")
                val filled = bridge.fill(bridge.snapshot().find("textbox", "Card number"), "4242".repeat(4))
                assertFalse("4242" in filled.toJson() + bridge.snapshot().toJson())
                assertHas(tap("Pay"), "Order 1 placed")
            }
        }
    }
}
