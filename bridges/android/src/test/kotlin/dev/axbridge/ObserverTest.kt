package dev.axbridge

import dev.axbridge.support.PageTest
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import java.util.concurrent.LinkedBlockingQueue

class ObserverTest : PageTest() {
    private val heard = LinkedBlockingQueue<Any>()
    private val listener =
        object : UpdateListener {
            override fun onUpdate(update: Update) = heard.put(update)

            override fun onError(error: BridgeException) = heard.put(error.code)
        }

    private fun next() = heard.take() as Update

    @Test
    fun `pushed changes keep the snapshot current`() =
        on("<ul id=l><li>One</ul>") { bridge ->
            val observer = bridge.observe(ObserveOptions { snapshot.format = Format.TEXT }, listener)
            tab.run("l.insertAdjacentHTML('beforeend', '<li><button>Two</button>')")
            val update = next()
            assertEquals(1 to false, update.seq to update.reset)
            assertTrue("button \"Two\"" in update.text)
            assertEquals(bridge.snapshot().tree.toWire(), observer.snapshot.tree.toWire())
            while (tab.pushes.isEmpty()) Thread.sleep(20)
            observer.close()
            while (tab.scripts.none { "call(\"disconnect\"" in it }) Thread.sleep(20)
        }

    @Test
    fun `an observer follows navigation, and rests on a denied origin`() =
        on("") { bridge ->
            bridge.observe(listener = listener)
            tab.open(stranger.add("<title>Away</title>"))
            assertEquals("origin_denied", heard.take())
            tab.open(site.add("<title>Home</title>"))
            assertTrue(next().reset)
            tab.run("document.title = 'Later'")
            while (next().snapshot.title != "Later") continue
            bridge.onRenderProcessGone()
            assertEquals("gone", heard.take())
        }

    @Test
    fun `a page that takes the port can forge nothing`() =
        on(
            """<p id=p>Old</p><script>addEventListener('message', e => {
          e.stopImmediatePropagation()
          for (const m of ['{', 'x'.repeat(5e6), '{"v":1,"ok":true,"result":{"seq":1,"changes":[]}}']) e.ports[0].postMessage(m)
        }, true)</script>""",
        ) { bridge ->
            bridge.observe(listener = listener)
            while (tab.pushes.size < 3) Thread.sleep(20)
            tab.run("p.textContent = 'New'")
            assertEquals(1, next().snapshot.findAll(name = "New").size)
        }

    @Test
    fun `a change too large for a message is a reset`() =
        on("<p id=p>Old") { bridge ->
            bridge.observe(ObserveOptions { snapshot.maxTextLength = 0 }, listener)
            tab.run("void (p.textContent = 'x'.repeat(1100000))")
            val update = next()
            assertTrue(update.reset)
            assertEquals(1_100_000, update.snapshot.nodes().maxOf { it.name.length })
        }
}
