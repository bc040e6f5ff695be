package dev.axbridge.support

import androidx.webkit.WebViewFeature
import dev.axbridge.AxBridge
import dev.axbridge.BridgeOptions
import dev.axbridge.Format
import dev.axbridge.SnapshotOptions
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.runBlocking
import org.junit.jupiter.api.AfterEach
import org.junit.jupiter.api.Assertions.assertTrue

internal const val CARD = """<form id=form><label>Holder <input id=holder></label><button>Pay</button></form>
<p id=said></p><script>form.onsubmit = (e) => { e.preventDefault(); parent.postMessage(holder.value, "*") }</script>"""
internal const val THANKS = "<p id=out></p><script>onmessage = (e) => out.textContent = 'Thanks, ' + e.data</script>"

internal fun Site.frame(html: String = CARD, attributes: String = "title=Payment") =
    "<iframe $attributes src=${add(html)}></iframe>"

internal suspend fun AxBridge.lines(set: SnapshotOptions.() -> Unit = {}): List<String> =
    snapshot(SnapshotOptions(set).copy { format = Format.TEXT }).text!!.lines().drop(1)

internal fun assertHas(text: String, part: String) = assertTrue(part in text, "no `$part` in:\n$text")

abstract class FramesTestBase : PageTest() {
    internal val pay = Site()
    internal val bank = Site()

    /** A bridge that joins the frames of [pay] and [bank], on a WebView with or without isolated worlds. */
    internal fun shop(
        html: String,
        hasWorlds: Boolean = false,
        set: BridgeOptions.() -> Unit = {},
        test: suspend CoroutineScope.(AxBridge) -> Unit,
    ) {
        if (!hasWorlds) WebViewFeature.supported -= WebViewFeature.WORLDS
        val options = BridgeOptions {
            frameOrigins = setOf(pay.origin, bank.origin)
            limitMs = 20_000 // For a slow machine.
            set()
        }
        AxBridge.attach(tab, origins, options).use { bridge ->
            tab.open(site.add(html))
            runBlocking { test(bridge) }
        }
    }

    @AfterEach
    fun stopSites() {
        pay.stop()
        bank.stop()
    }
}
