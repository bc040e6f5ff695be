package dev.axbridge

import dev.axbridge.support.PageTest
import dev.axbridge.support.Tab
import dev.axbridge.support.fails
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitAll
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.launch
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows
import java.net.URLClassLoader
import java.util.concurrent.CompletableFuture
import java.util.concurrent.LinkedBlockingQueue
import java.util.function.Function
import kotlin.coroutines.Continuation
import kotlin.coroutines.EmptyCoroutineContext
import kotlin.coroutines.startCoroutine

class EndingsTest : PageTest() {
    private fun loseAll() =
        CompletableDeferred<Unit>().also { sent -> tab.loses = { sent.complete(Unit).let { true } } }

    @Test
    fun `a read that is lost with its page is made again`() =
        on("") { bridge ->
            val sent = loseAll()
            val snap = async { bridge.snapshot() }
            sent.await()
            tab.loses = { false }
            tab.open(site.add("<title>Next</title>"))
            assertEquals("Next", snap.await().title)
        }

    @Test
    fun `closing ends calls with gone`() =
        on("") { bridge ->
            val sent = loseAll()
            val call = launch { fails("gone") { bridge.snapshot() } }
            sent.await()
            bridge.close()
            call.join()
            fails("gone", Dispatched.NO) { bridge.click(Ref("a")) }
        }

    @Test
    fun `a renderer killed in a script ends the call with gone`() = killRenderer("for (;;);", "gone")

    @Test
    fun `a renderer killed while the page settles ends the call with gone`() =
        killRenderer("setInterval(() => this.textContent++, 10)", "gone")

    @Test
    fun `without the hook, a killed renderer is a timeout`() = killRenderer("for (;;);", "timeout")

    private fun killRenderer(onclick: String, code: String) {
        val options = BridgeOptions {
            if (code == "timeout") timeoutMs = 4_000
            quietMs = 1_000
            limitMs = 30_000
        }
        on("<button onclick=\"toHost('clicked'); $onclick\">0</button>", options) { bridge ->
            if (code == "timeout") tab.hooks = null
            val button = bridge.snapshot().find("button")
            val endings = LinkedBlockingQueue<Any>()
            val callback = object : Callback<Outcome> {
                override fun onResult(result: Outcome) = endings.put(result)

                override fun onError(error: BridgeException) = endings.put(error.code to error.dispatched)
            }
            bridge.callbacks.click(button, callback = callback)
            fun isSettling() = tab.scripts.any { "call(\"settle\"" in it }
            while (tab.pushes.isEmpty() || !isSettling()) Thread.sleep(10)
            tab.crash()
            assertEquals(code to Dispatched.YES, endings.take())
            bridge.close()
            Tab().use { next ->
                next.open(site.add("<title>Again</title>"))
                AxBridge(next, origins, BridgeOptions()).use { assertEquals("Again", it.snapshot().title) }
            }
            assertEquals(emptyList<Any>(), endings.toList())
        }
    }

    @Test
    fun `a cancelled action is not sent once the runtime is in`() =
        on("<script>n=0</script><button onclick=n++>Pay</button>") { bridge ->
            val installing = CompletableDeferred<Unit>()
            val cancelled = CompletableFuture<Unit>()
            tab.beforeScript = { if (it.length > 10_000 && installing.complete(Unit)) cancelled.join() }
            val call = launch { bridge.click(Ref("button")) }
            installing.await()
            call.cancelAndJoin()
            cancelled.complete(Unit)
            bridge.waitUntilQuiet(timeoutMs = 30_000)
            assertEquals(0L, tab.run("n"))
        }

    @Test
    fun `a callback comes once on the main thread, and never after cancel`() =
        on("<title>T</title>") { bridge ->
            val heard = LinkedBlockingQueue<String>()
            val callback =
                object : Callback<Snapshot> {
                    override fun onResult(result: Snapshot) =
                        heard.put("${result.title} on ${Thread.currentThread().name}")

                    override fun onError(error: BridgeException) = heard.put(error.code)
                }
            bridge.callbacks.snapshot(callback = callback)
            assertEquals("T on main", heard.take())
            loseAll()
            bridge.callbacks.snapshot(callback = callback).cancel()
            bridge.close()
            bridge.callbacks.snapshot(SnapshotOptions { maxNodes = 0 }, callback)
            assertEquals("bad_request", heard.take())
        }

    @Test
    fun `calls work from many threads`() =
        on("<title>T</title>") { bridge ->
            assertEquals(List(12) { "T" }, List(12) { async(Dispatchers.IO) { bridge.snapshot().title } }.awaitAll())
        }

    @Test
    fun `a forged reply is an error, and spoils no later page`() =
        on(
            """<script>__AXBRIDGE__ = {call: () => '{"v":1,"ok":true,"result":{"text":"","nextRef":1099511627776}}'}</script>""",
        ) { bridge ->
            fails("no_reply") { bridge.snapshot() }
            tab.open(site.add("<button>A</button>"))
            assertEquals("e1", bridge.snapshot().find("button").ref)
        }

    @Test
    fun `the highest count of refs that a page can forge spoils no later page`() =
        on(
            """<script>__AXBRIDGE__ = {call: () => '{"v":1,"ok":true,"result":{"text":"","nextRef":2147483647}}'}</script>""",
        ) { bridge ->
            bridge.snapshot()
            tab.open(site.add("<button onclick=this.remove()>A</button>"))
            assertEquals(Effect.CHANGED, bridge.click(bridge.snapshot().find("button")).effect)
        }

    @Test
    fun `suspend functions work without kotlinx`() {
        val jars =
            listOf(AxBridge::class, Unit::class, BareCaller::class).map { it.java.protectionDomain.codeSource.location }
        URLClassLoader(jars.toTypedArray(), ClassLoader.getPlatformClassLoader()).use { loader ->
            assertThrows<ClassNotFoundException> { loader.loadClass("kotlinx.coroutines.Job") }
            val caller = loader.loadClass(BareCaller::class.java.name).getConstructor(Function::class.java)
            tab.open(site.add("<title>Bare</title>"))
            assertEquals("Bare", caller.newInstance(Function<String, Any?>(tab::run)).toString())
        }
    }
}

class BareCaller(private val run: Function<String, String?>) {
    override fun toString(): String =
        AxBridge(Evaluator { script, reply -> reply.accept(run.apply(script)) }, setOf("*")).use { bridge ->
            val title = CompletableFuture<Result<String>>()
            suspend { bridge.snapshot().title }
                .startCoroutine(Continuation(EmptyCoroutineContext) { title.complete(it) })
            title.join().getOrThrow()
        }
}
