package dev.axbridge

import dev.axbridge.support.PageTest
import dev.axbridge.support.fails
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitAll
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertNotNull
import org.junit.jupiter.api.Assertions.assertNull
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test

class ActionsTest : PageTest() {
    @Test
    fun `a snapshot is typed, and the runtime is installed once`() =
        on("<title>장바구니 😀</title><h2>Cart</h2><button disabled>Pay</button>") { bridge ->
            val snap = bridge.snapshot(SnapshotOptions { includeBounds = true })
            assertEquals("장바구니 😀", snap.title)
            assertEquals(2, snap.find("heading", "cart").state.level)
            assertTrue(snap.find("button").state.disabled)
            assertNotNull(snap.find("button").bounds)
            assertTrue("button \"Pay\" e1 disabled" in bridge.snapshot(SnapshotOptions { format = Format.TEXT }).text!!)
            assertEquals(1, tab.scripts.count { it.length > 10_000 })
            assertTrue("Pay" in fails("not_found") { snap.find("link", "Pa") }.message)
            fails("ambiguous") { snap.find() }
            fails("disabled", Dispatched.NO) { bridge.click(snap.find("button")) }
        }

    @Test
    fun `a shortened name is found whole`() =
        on("<button>A long 😀 name indeed</button>") { bridge ->
            val button = bridge.snapshot(SnapshotOptions { maxTextLength = 5 }).find(name = "A long 😀 name indeed")
            assertEquals("button", bridge.click(button).node?.role)
        }

    @Test
    fun `a form is filled`() =
        on("<input id=t><select id=s><option>A<option>B</select><input id=c type=checkbox>") { bridge ->
            val snap = bridge.snapshot()
            val text = "\"'\\</script>\u2028\${x} 한😀"
            bridge.fill(snap.find("textbox"), text)
            bridge.press(null, "!")
            bridge.select(snap.find("combobox"), "B")
            assertEquals(Tristate.ON, bridge.check(Ref("#c")).node?.state?.checked)
            assertEquals("$text!Btrue", tab.run("t.value + s.value + c.checked"))
        }

    @Test
    fun `pointer actions arrive`() =
        on(
            "<script>log=[]</script><button id=a draggable=true onmouseover=log.push('over') " +
                "onclick=log.push(event.isTrusted)>A</button>" +
                "<button id=b ondragover=event.preventDefault() ondrop=log.push('drop')>B</button>" +
                "<p style=height:3000px>",
        ) { bridge ->
            bridge.hover(Ref("#a"))
            assertEquals("over", tab.run("log[0]"))
            val (x, y) = bridge.click(Ref("#a")).point!!
            bridge.clickAt(x, y)
            bridge.click(Ref("#a"), native = true)
            bridge.drag(Ref("#a"), Ref("#b"))
            assertEquals("false,false,true,drop", tab.run("log.filter(x => x != 'over').join()"))
            assertEquals(300.0, bridge.scroll(dy = 300.0).scroll?.y)
            assertEquals("PNG", bridge.screenshot().decodeToString(1, 4))
        }

    @Test
    fun `gestures and keystrokes arrive`() =
        on(
            "<script>log = []</script><input id=t value=a><button id=b ondblclick=log.push('twice')>B</button>" +
                "<p style=height:3000px></p><h2>End</h2>",
        ) { bridge ->
            assertEquals("ab", bridge.type(Ref("#t"), "b").node?.value)
            bridge.doubleClick(Ref("#b"))
            assertEquals("twice", tab.run("log.join()"))
            bridge.swipe(dy = -300.0)
            assertEquals(true, tab.run("scrollY > 0"))
            assertEquals("End", bridge.scrollTo(role = "heading").name)
        }

    @Test
    fun `the quiet time is sent only if it was set`() {
        for ((options, isSent) in listOf(BridgeOptions() to false, BridgeOptions { quietMs = 200 } to true)) {
            on("<button>Pay</button>", options) { bridge ->
                bridge.click(Ref("button"))
                assertEquals(isSent, "quietMs" in tab.scripts.last { ".call(\"click\"" in it })
            }
        }
    }

    @Test
    fun `a node is acted on only while it is what it was`() =
        on("<button id=b>Pay</button>") { bridge ->
            val old = bridge.snapshot().find("button")
            tab.run("b.textContent = 'Delete'")
            bridge.snapshot()
            fails("changed", Dispatched.NO) { bridge.click(old) }
            assertTrue(bridge.navigate(site.add("<button>Pay</button>")).navigated)
            fails("stale_ref", Dispatched.NO) { bridge.click(old) }
        }

    @Test
    fun `actions take turns`() =
        on(
            "<button onclick=\"p.append(Object.assign(document.createElement('h2'), {textContent: ++n}))\">Add</button><p id=p></p><script>n = 0</script>",
        ) { bridge ->
            val outcomes = List(3) { async { bridge.click(Ref("button")) } }.awaitAll()
            assertEquals(
                listOf("1", "2", "3"),
                outcomes.map { outcome ->
                    outcome.changes.flatMap { it.node.walk() }.single { it.role == "heading" }.name
                },
            )
        }

    @Test
    fun `a link and back navigate`() =
        on("<a href=${site.add("<h1>Next</h1>")}>Go</a>") { bridge ->
            val first = bridge.snapshot()
            assertTrue(bridge.click(first.find("link")).navigated)
            assertEquals("Next", bridge.waitFor("heading")?.name)
            assertEquals(Effect.NAVIGATED to first.url, bridge.back().run { effect to url })
        }

    @Test
    fun `waiting ends with a match or a timeout`() =
        on("<p id=p>Loading") { bridge ->
            fails("timeout") { bridge.waitFor(text = "Loading", gone = true, timeoutMs = 0) }
            tab.run("setTimeout(() => p.innerHTML = '<button>Done</button>', 200)")
            assertEquals("Done", bridge.waitFor("button", timeoutMs = 30_000)?.name)
            assertNull(bridge.waitFor(text = "Loading", gone = true))
            bridge.waitUntilQuiet(timeoutMs = 30_000)
            fails("timeout") { bridge.waitUntilQuiet(quietMs = 60_000, timeoutMs = 200) }
        }

    @Test
    fun `a dialog holds an action until it is answered`() =
        on("<button onclick=\"this.textContent=prompt('Name?')\">Ask</button>") { bridge ->
            fails("not_found") { bridge.handleDialog() }
            assertTrue("Name?" in fails("dialog_open", Dispatched.UNKNOWN) { bridge.click(Ref("button")) }.message)
            fails("dialog_open") { bridge.snapshot() }
            fails("dialog_open", Dispatched.NO) { bridge.click(Ref("button")) }
            assertEquals("Kim", bridge.handleDialog(text = "Kim")?.node?.name)
        }

    @Test
    fun `the bridge's secrets add to a call's`() =
        on(
            "<input id=a value=alpha><input id=b value=beta><input value=gamma>",
            BridgeOptions { redact = listOf("#a") },
        ) { bridge ->
            val snap = bridge.snapshot(SnapshotOptions { redact = listOf("#b") })
            assertEquals(listOf("", "", "gamma"), snap.findAll("textbox").map(Node::value))
        }

    @Test
    fun `bad arguments are refused before any script`() =
        on("") { bridge ->
            assertTrue("maxNodes" in fails("bad_request") { bridge.snapshot(SnapshotOptions { maxNodes = 0 }) }.message)
            fails("bad_request") { bridge.waitFor() }
            fails("bad_request", Dispatched.NO) { bridge.clickAt(Double.NaN, 0.0) }
            fails("bad_request", Dispatched.NO) { bridge.navigate("javascript:1") }
            assertEquals(emptyList<String>(), tab.scripts)
        }
}
