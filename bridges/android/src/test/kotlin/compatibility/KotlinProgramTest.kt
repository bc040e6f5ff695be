package compatibility

import dev.axbridge.*
import dev.axbridge.support.PageTest
import java.util.concurrent.LinkedBlockingQueue
import kotlinx.coroutines.runBlocking
import org.junit.jupiter.api.Assertions.*
import org.junit.jupiter.api.Test

const val SHOP =
    """<title>Shop</title><h2>Cart</h2><input id=t aria-label=Email placeholder=P required>
    <input id=k aria-label=Key value=secret><select id=s multiple aria-label=Size><option>S<option>M</select>
    <input id=c type=checkbox aria-label=Gift><a href=#top>Top</a><script>log = []</script>
    <button id=b draggable=true ondragover=event.preventDefault()
    onmouseover="log.push('over')" onclick="p.textContent += '!'">Pay</button>
    <button id=d ondragover=event.preventDefault() ondrop="log.push('drop')">Bin</button><p id=p style=height:3000px>Due"""

/** A program written against release 0.1.0 (5dd8d32), from outside its package. Never edit it to make it pass. */
class KotlinProgramTest : PageTest() {
    private fun shop(test: suspend (AxBridge) -> Unit) {
        val options = BridgeOptions {
            timeoutMs = 20_000
            quietMs = 20
            limitMs = 1_000
            redact = listOf("#k")
        }
        AxBridge(evaluator = evaluatorOn(SHOP), allowedOrigins = origins, options = options).use {
            runBlocking { test(it) }
        }
    }

    private inline fun failure(work: () -> Unit): Pair<String, Dispatched?> =
        (runCatching(work).exceptionOrNull() as BridgeException).run {
            assertTrue(message.isNotEmpty())
            code to dispatched
        }

    @Test
    fun reads() = shop { bridge ->
        val defaults = SnapshotOptions()
        assertEquals(
            listOf(Mode.COMPACT, Format.JSON, 240, null, 100_000, emptyList<String>()),
            defaults.run { listOf(mode, format, maxTextLength, maxChars, maxNodes, redact) },
        )
        val options = defaults.copy {
            mode = Mode.FULL
            format = Format.TEXT
            includeBounds = true
            includeAttributes = true
            includeSelectors = true
            includeHidden = false
            includeUrls = true
            includeTextNodes = true
            includeSelectOptions = true
            pruneCustomElementWrappers = true
            excludeLikelyAds = false
            excludeLikelyBoilerplate = false
            viewportOnly = false
            maxTextLength = 100
            maxChars = 100_000
            maxNodes = 500
            root = null
            cursor = null
            redact = listOf("#none")
        }
        val page: Snapshot = bridge.snapshot(options = options)
        assertEquals(listOf("Shop", Mode.FULL, null), listOf(page.title, page.mode, page.nextCursor))
        assertTrue(page.url.startsWith("http") && page.documentId != null && page.nextRef!! > 1)
        assertTrue("button \"Pay\"" in page.text!! && "secret" !in page.toJson())
        val (nodes: Int, texts: Int, flattened: Int) = page.cut
        assertEquals(0, nodes + texts + flattened + page.cut.nodes + page.cut.texts + page.cut.flattened)
        val screen: Viewport = page.viewport!!
        val (width: Double, height, scrollX, scrollY, pageWidth, pageHeight) = screen
        assertEquals(listOf(screen.width, screen.height, 0.0, 0.0), listOf(width, height, scrollX, scrollY))
        assertEquals(screen.pageWidth to screen.pageHeight, pageWidth to pageHeight)
        assertEquals(page.tree.walk(), page.nodes())

        val email: Node = page.find(role = "textbox", name = "Email", ref = null, hint = null)
        assertEquals(listOf(email), page.findAll("textbox", "Email", email.ref, null))
        email.run {
            val words: List<String> = listOf(role, name, description, hint, value, placeholder)
            assertEquals(listOf("textbox", "Email", "", "", "", "P"), words)
            assertEquals(listOf("input", null, null, "#t", null), listOf(tag, url, inputType, selector, unavailable))
            assertTrue(interactive && focusable && xpath != null && children.isEmpty() && "Email" in toJson())
            val typed: Triple<Map<String, String>, Int, Long?> = Triple(attributes, cut, nameHash)
            assertEquals(Triple("t", 0, null), Triple(typed.first["id"], typed.second, typed.third))
            val box: Bounds = bounds!!
            val (x, y, wide, high) = box
            assertEquals(listOf(box.x, box.y, box.width, box.height), listOf(x, y, wide, high))
        }
        val state: NodeState = email.state
        state.run {
            assertEquals(Tristate.OFF to Tristate.OFF, checked to pressed)
            assertTrue(required && !(selected || expanded || collapsed || disabled || readonly || invalid || focused))
            assertFalse(busy || modal || multiselectable || filled || offscreen || scrollable || hidden)
            assertEquals(emptyList<String>(), listOfNotNull<String>(current, haspopup, live, sort, orientation))
            assertEquals(emptyList<Double>(), listOfNotNull<Double>(valuemin, valuemax))
        }
        val level: Int? = page.find("heading").state.level
        assertEquals(2, level)
        assertEquals("ambiguous" to null, failure { page.find() })
        assertEquals("bad_request" to null, failure { bridge.snapshot(SnapshotOptions { maxNodes = 0 }) })
        assertEquals("Shop", Snapshot.parse(reply = """{"v":1,"ok":true,"result":${page.toJson()}}""").title)
    }

    @Test
    fun acts() = shop { bridge ->
        val page = bridge.snapshot()
        val pay: ActionTarget = page.find("button", "Pay")
        bridge.hover(node = pay)
        val clicked: Outcome = bridge.click(node = pay, native = false)
        clicked.run {
            val kind =
                when (effect) {
                    Effect.CHANGED -> "changed"
                    Effect.NAVIGATED,
                    Effect.NONE_OBSERVED -> "other"
                }
            assertEquals(listOf("changed", page.url, "Pay", 0, false), listOf(kind, url, node?.name, cut, navigated))
            assertTrue("Due!" in text && "changed" in toJson() && defaultAction == null)
            assertEquals("\"quiet\":true" in toJson(), quiet)
            val change: Change = changes.last { "Due!" in it.toJson() }
            val path: List<Int> = change.path
            assertTrue(change.op in listOf(Change.Op.ADD, Change.Op.UPDATE) && change.op != Change.Op.REMOVE)
            assertTrue(path.isNotEmpty() && change.node.role.isNotEmpty())
        }
        val point: Point = clicked.point!!
        val (x, y) = point
        bridge.clickAt(x, y)
        bridge.clickAt(x = point.x, y = point.y, native = false)
        bridge.fill(node = page.find(name = "Email"), text = "kim")
        bridge.press(null, "a")
        assertEquals("performed", bridge.press(node = Ref(value = "#t"), key = "b").defaultAction)
        bridge.select(Ref("#s"), "S")
        bridge.select(node = Ref("#s"), options = arrayOf("S", "M"))
        assertEquals(Tristate.ON, bridge.check(Ref(page.find("checkbox").ref!!)).node?.state?.checked)
        bridge.check(node = Ref("#c"), checked = false)
        bridge.drag(pay, Ref("#d"))
        val fields = "[t.value, s.selectedOptions.length, c.checked, p.textContent, log[0], log.pop()].join()"
        assertEquals("kimab,2,false,Due!!!,over,drop", tab.run(fields))
        bridge.drag(source = pay, target = null, dx = 5.0, dy = 0.0)
        val place: ScrollPosition = bridge.scroll(node = null, dx = 0.0, dy = 300.0).scroll!!
        val (left, top, maxX, maxY) = place
        assertEquals(listOf(place.x, 300.0, place.maxX, place.maxY), listOf(left, top, maxX, maxY))
        assertEquals("Pay", bridge.scroll(pay).node?.name)

        assertEquals("bad_request" to Dispatched.NO, failure { bridge.drag(pay) })
        assertEquals("bad_request" to Dispatched.NO, failure { bridge.drag(pay, pay, 1.0, 1.0) })
        assertEquals("unsupported" to Dispatched.NO, failure { bridge.click(pay, true) })
        assertEquals("unsupported" to null, failure { bridge.screenshot() })
        assertEquals("not_found" to null, failure { bridge.handleDialog(accept = true, text = null) })
        assertEquals("Pay", bridge.waitFor(role = "button", name = "Pay", text = null, timeoutMs = 20_000)?.name)
        assertNull(bridge.waitFor("link", "None", null, true, 0))
        bridge.waitUntilQuiet(quietMs = 10, timeoutMs = 20_000)
        assertTrue(bridge.navigate(url = page.url + "#a").navigated)
        assertEquals(page.url, bridge.back().url)
    }

    @Test
    fun observesAndRunsTools() = shop { bridge ->
        val updates = LinkedBlockingQueue<Update>()
        val options = ObserveOptions {
            snapshot = SnapshotOptions { format = Format.TEXT }
            debounceMs = 10
            maxWaitMs = 100
        }
        val observer: Observer = bridge.observe(options = options, listener = UpdateListener(updates::put))
        val pay = observer.snapshot.find("button", "Pay").ref
        val result: ToolResult = bridge.runTool(name = "click", arguments = """{"ref":"$pay"}""", maxTokens = 500)
        assertTrue(result.text.startsWith("changed\n<untrusted_page>\nbutton \"Pay\"") && !result.isError, result.text)
        assertNull(result.png)
        val first = updates.take()
        assertEquals(1 to false, first.seq to first.reset)
        generateSequence(first) { updates.take() }
            .first { "Due!" in it.text }
            .run { assertTrue(changes.isNotEmpty() && mutationCount > 0 && changedAt!! > 0 && url == snapshot.url) }
        observer.close()
        assertTrue(bridge.runTool("click", "{}").text.startsWith("error bad_request"))
        assertTrue("\"inputSchema\"" in AxBridge.toolDefinitions)

        val heard = LinkedBlockingQueue<Any>()
        val callback =
            object : Callback<Outcome> {
                override fun onResult(result: Outcome) = heard.put(result.effect)

                override fun onError(error: BridgeException) = heard.put(error.code)
            }
        val callbacks: Callbacks = bridge.callbacks
        val call: Cancellable = callbacks.click(node = Ref("#b"), callback = callback)
        assertEquals(Effect.CHANGED, heard.take())
        call.cancel()
        bridge.onPageStarted()
        bridge.onPageFinished()
        bridge.onRenderProcessGone()
        callbacks.select(node = Ref("#s"), options = listOf("S"), callback = callback)
        assertEquals("gone", heard.take())
    }
}
