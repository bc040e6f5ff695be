package dev.axbridge

import dev.axbridge.example.firstSnapshot
import dev.axbridge.support.PageTest
import dev.axbridge.support.fails
import kotlinx.coroutines.runBlocking
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows
import javax.imageio.ImageIO

/** Where Android's WebView differs from a desktop browser. */
class WebViewTest : PageTest() {
    @Test
    fun `the manual's first example follows a link`() {
        val paid = site.add("Paid")
        site.add("<input aria-label=Email><button onclick=\"location.href='$paid'\">Pay</button>", "cart")
        tab.settings.javaScriptEnabled = false
        runBlocking { firstSnapshot(tab, site.origin) }
        assertEquals(paid, tab.run("location.href"))
    }

    @Test
    fun `back returns to a page that a scripted click left`() =
        on("<a href=${site.add("Next")}>Near</a><a href=${stranger.add("Away")}>Far</a>") { bridge ->
            val home = bridge.snapshot().url
            bridge.click(Ref("a:first-of-type"))
            assertEquals(Effect.NAVIGATED to home, bridge.back().run { effect to url })
            fails("origin_denied", Dispatched.YES) { bridge.click(Ref("a:last-of-type")) }
            assertEquals(Effect.NAVIGATED to home, bridge.back().run { effect to url })
        }

    @Test
    fun `back leaves a denied page that disables its history`() =
        on("") { bridge ->
            val home = bridge.snapshot().url
            tab.open(stranger.add("<script>history.back = () => {}</script>"))
            assertEquals(home, bridge.back().url)
        }

    @Test
    fun `a failed load is an error, but not a frame's`() =
        on("") { bridge ->
            assertEquals(Effect.NAVIGATED, bridge.navigate(site.add("<iframe src=${site.broken}></iframe>")).effect)
            fails("no_reply", Dispatched.YES) { bridge.navigate(site.broken) }
        }

    @Test
    fun `without the hook, an error page is no success`() =
        on("") {
            tab.hooks = null
            AxBridge(tab, setOf("*")).use { fails("no_reply", Dispatched.YES) { it.navigate(site.broken) } }
        }

    @Test
    fun `a native tap is a finger's`() =
        on("<button onpointerdown='kind = event.pointerType'>Pay</button>") { bridge ->
            bridge.click(Ref("button"), native = true)
            assertEquals("touch", tab.run("kind"))
        }

    @Test
    fun `a native tap waits for its target to be still`() =
        on("<style>@keyframes s { from { margin-top: 400px } }</style><button id=t>Pay</button>") { bridge ->
            bridge.snapshot()
            tab.run("taps = []; onclick = e => { taps.push(e.target.id) }; t.style.animation = 's 1s linear'")
            bridge.click(Ref("#t"), native = true)
            assertEquals("t", tab.run("taps.join()"))
        }

    @Test
    fun `a dismissed beforeunload leaves nothing pending`() =
        on("<script>onbeforeunload = e => e.preventDefault()</script><p>Text</p><a href=/next>Go</a>") { bridge ->
            // The browser asks only after a real gesture.
            bridge.click(Ref("p"), native = true)
            assertEquals("dialog_open", assertThrows<BridgeException> { bridge.click(Ref("a")) }.code)
            val outcome = bridge.handleDialog(accept = false)!!
            assertEquals(Effect.NONE_OBSERVED to emptyList<String>(), outcome.effect to outcome.pending)
        }

    @Test
    fun `a window that the app reports is in that action's outcome alone`() =
        on("<button>Open</button>") { bridge ->
            tab.beforeScript = { if (".call(\"settle\"" in it) bridge.onWindowOpened("https://shop.example/help") }
            assertEquals("https://shop.example/help", bridge.click(Ref("button")).opened)
            tab.beforeScript = {}
            assertEquals(null, bridge.click(Ref("button")).opened)
        }

    @Test
    fun `a screenshot has what the GPU drew, unless the view is not on the screen`() =
        on("<body style=margin:0;background:#00f><canvas style=background:#f00></canvas>") { bridge ->
            suspend fun colour() = ImageIO.read(bridge.screenshot().inputStream()).getRGB(9, 9) and 0xFFFFFF
            assertEquals(0xFF0000, colour())
            tab.isShown = false
            assertEquals(0x0000FF, colour())
        }

    @Test
    fun `an action of several steps ends while timers are paused`() =
        on(
            "<button id=a draggable=true>A</button><button id=b ondragover=event.preventDefault() ondrop=a.remove()>B</button>",
            BridgeOptions { timeoutMs = 8_000 },
        ) { bridge ->
            tab.pauseTimers()
            assertEquals(Effect.CHANGED, bridge.drag(Ref("#a"), Ref("#b")).effect)
            assertEquals("undefined", tab.run("typeof a"))
        }
}
