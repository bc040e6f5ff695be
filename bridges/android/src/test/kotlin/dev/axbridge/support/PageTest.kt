package dev.axbridge.support

import androidx.webkit.WebViewFeature
import com.sun.net.httpserver.HttpServer
import dev.axbridge.AxBridge
import dev.axbridge.BridgeException
import dev.axbridge.BridgeOptions
import dev.axbridge.Dispatched
import dev.axbridge.Evaluator
import dev.axbridge.wire.Record
import dev.axbridge.wire.parseJson
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.runBlocking
import org.junit.jupiter.api.AfterEach
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Timeout
import org.junit.jupiter.api.assertThrows
import java.io.File
import java.net.InetSocketAddress
import java.util.UUID

internal val ROOT = File("../..")

internal fun sharedCases(file: String): List<Record> =
    Record(parseJson(ROOT.resolve("tests/replies/$file").readText()) as Map<*, *>).records("cases")

/** One loopback origin. */
internal class Site {
    private val server = HttpServer.create(InetSocketAddress("127.0.0.1", 0), 0).apply { start() }
    val origin = "http://127.0.0.1:${server.address.port}"

    /** Its connection is closed without an answer. */
    val broken = "$origin/broken".also { server.createContext("/broken") { exchange -> exchange.close() } }

    val empty = bodiless("/empty", 204)
    val file = bodiless("/file", 200, "Content-Disposition" to "attachment; filename=bill.zip")

    private fun bodiless(path: String, status: Int, vararg headers: Pair<String, String>): String {
        server.createContext(path) { exchange ->
            for ((name, value) in headers) exchange.responseHeaders.add(name, value)
            exchange.sendResponseHeaders(status, -1)
            exchange.close()
        }
        return origin + path
    }

    fun add(html: String, name: String = "${UUID.randomUUID()}"): String {
        val path = "/$name"
        server.createContext(path) { exchange ->
            exchange.responseHeaders.add("Content-Type", "text/html; charset=utf-8")
            exchange.sendResponseHeaders(200, 0)
            exchange.responseBody.use { it.write("<!doctype html>$html".toByteArray()) }
        }
        return origin + path
    }

    /** Serves a folder's files under [path]. */
    fun mount(folder: File, path: String) {
        for (file in folder.listFiles()!!) {
            server.createContext("$path/${file.name}") { exchange ->
                val type = mapOf("js" to "javascript")[file.extension] ?: file.extension
                exchange.responseHeaders.add("Content-Type", "text/$type; charset=utf-8")
                exchange.sendResponseHeaders(200, 0)
                exchange.responseBody.use { it.write(file.readBytes()) }
            }
        }
    }

    fun stop() = server.stop(0)
}

@Timeout(90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class PageTest {
    internal val tab = Tab()
    internal val site = Site()
    internal val stranger = Site()
    val origins = setOf(site.origin)

    internal fun on(
        html: String,
        options: BridgeOptions = BridgeOptions(),
        test: suspend CoroutineScope.(AxBridge) -> Unit,
    ) {
        tab.hooks = null
        tab.open(site.add(html))
        AxBridge(tab, origins, options).use { bridge ->
            tab.hooks = bridge
            runBlocking { test(bridge) }
        }
    }

    fun evaluatorOn(html: String): Evaluator {
        tab.hooks = null
        tab.open(site.add(html))
        return Evaluator { script, reply -> tab.evaluateJavascript(script, reply::accept) }
    }

    @AfterEach
    fun closeAll() {
        WebViewFeature.supported = WebViewFeature.ALL
        tab.close()
        site.stop()
        stranger.stop()
    }
}

internal inline fun fails(code: String, dispatched: Dispatched? = null, work: () -> Unit): BridgeException =
    assertThrows<BridgeException> { work() }
        .also { assertEquals(code to dispatched, it.code to it.dispatched, it.message) }

/** Asks again until the answer is true. A failure, as while a page gives way to the next, counts as false. */
internal fun eventually(holds: () -> Boolean) {
    val deadline = System.nanoTime() + 30_000_000_000
    while (!runCatching(holds).getOrDefault(false)) {
        check(System.nanoTime() < deadline) { "it did not happen in 30 s" }
        Thread.sleep(20)
    }
}
