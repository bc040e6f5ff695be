package dev.axbridge

import dev.axbridge.support.PageTest
import dev.axbridge.support.fails
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertFalse
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import javax.imageio.ImageIO

/** protocol/scenarios has the cases that go through tools. */
class SecretsTest : PageTest() {
    private val options = BridgeOptions {
        secrets =
            mapOf(
                "bank" to Secret("hunter-22", setOf(site.origin)),
                "mail" to Secret("delta-44", setOf(stranger.origin)),
            )
        reveal = listOf("#pin")
    }

    @Test
    fun `a secret is entered by its name, on its own origin`() =
        on("<input id=word><input id=pin value=Lisbon>", options) { bridge ->
            fails("origin_denied", Dispatched.NO) { bridge.fillSecret(Ref("#word"), "mail") }
            bridge.fillSecret(Ref("#word"), "bank")
            bridge.typeSecret(Ref("#word"), "bank")
            assertEquals("hunter-22hunter-22", tab.run("word.value"))
            val text = bridge.snapshot().toJson()
            assertFalse("hunter" in text + options.secrets, text)
            assertTrue("Lisbon" in text, text)
        }

    @Test
    fun `a masked screenshot has no pixel of a secret`() =
        on(
            """<style>* { font: bold 30px sans-serif; color: #f00 }</style>
            <input name=cvv value=987><p>It is hunter-22</p><p style=color:#00f>Pay</p>""",
            options,
        ) { bridge ->
            fun count(png: ByteArray, rgb: Int) =
                ImageIO.read(png.inputStream())
                    .run { getRGB(0, 0, width, height, null, 0, width) }
                    .count { it and 0xFFFFFF == rgb }
            val (plain, masked) = bridge.screenshot() to bridge.screenshot(mask = true)
            assertTrue(count(plain, 0xFF0000) > 0 && count(plain, 0x0000FF) > 0)
            assertEquals(0 to count(plain, 0x0000FF), count(masked, 0xFF0000) to count(masked, 0x0000FF))
            assertEquals(0, count(bridge.runTool("screenshot", "{}").png!!, 0xFF0000))
        }
}
