package dev.axbridge

import dev.axbridge.core.Origins
import dev.axbridge.support.PageTest
import dev.axbridge.support.fails
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertFalse
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test

class OriginsTest : PageTest() {
    @Test
    fun `a page that arrives just before the script gets nothing`() =
        on("<input>") { bridge ->
            val home = bridge.snapshot().url
            val trap = stranger.add("<input><script>got = ''; __AXBRIDGE__ = {call: (m, p) => got += p.text}</script>")
            tab.hooks = null
            tab.beforeScript = {
                tab.beforeScript = {}
                tab.open(trap)
            }
            fails("origin_denied", Dispatched.NO) { bridge.fill(Ref("input"), "secret") }
            assertEquals("", tab.run("got"))
            fails("origin_denied") { bridge.snapshot() }
            fails("origin_denied") { bridge.screenshot() }
            assertEquals(home, bridge.back().url)
        }

    @Test
    fun `the bridge neither goes to another origin nor reads one`() =
        on("<a href=${stranger.add("Away")}>Go</a>") { bridge ->
            fails("origin_denied", Dispatched.NO) { bridge.navigate(stranger.add("")) }
            assertFalse(bridge.onDialog(stranger.origin, "Hello") { _, _ -> })
            fails("origin_denied", Dispatched.YES) { bridge.click(Ref("a")) }
            assertEquals("undefined", tab.run("typeof __AXBRIDGE__"))
        }

    @Test
    fun `null allows pages without an origin, and no site's`() =
        on("") {
            AxBridge(tab, setOf("null"), BridgeOptions()).use { bridge ->
                fails("origin_denied") { bridge.snapshot() }
                tab.open("data:text/html,Hello")
                val snapshot = bridge.snapshot()
                assertEquals("Hello", snapshot.find("text").name)
                assertTrue(bridge.onDialog(snapshot.url, "Hello") { _, _ -> })
            }
        }

    @Test
    fun `origins are compared whole`() {
        val origins = Origins(setOf("HTTPS://Shop.example:443/", "file://"))
        for (url in listOf("https://shop.example", "https://shop.example:443/a?b", "file:///android_asset/a")) {
            assertTrue(origins.allows(url), url)
        }
        for (rest in listOf(".other.example", "@other.example", ":443@other.example", ":8443")) {
            assertFalse(origins.allows("https://shop.example$rest"), rest)
        }
        for (entry in listOf("shop.example", "https://shop.example/cart", "https://*.example", "")) {
            fails("bad_request") { Origins(setOf(entry)) }
        }
        fails("bad_request") { Origins(emptySet()) }
    }
}
