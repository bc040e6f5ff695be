package dev.axbridge.support

import dev.axbridge.wire.Record
import dev.axbridge.wire.parseJson
import dev.axbridge.wire.writeJson
import org.junit.jupiter.api.Assumptions.assumeTrue
import java.io.File
import java.net.URI
import java.net.http.HttpClient
import java.net.http.WebSocket
import java.nio.file.Files
import java.util.concurrent.CompletableFuture
import java.util.concurrent.CompletionStage
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.TimeUnit
import java.util.concurrent.atomic.AtomicLong

/** One headless Chromium for the whole run, driven over the DevTools protocol. */
internal object Chromium {
    val listeners = ConcurrentHashMap<String, (String, Record) -> Unit>()
    private val ids = AtomicLong()
    private val waiting = ConcurrentHashMap<Long, CompletableFuture<Record>>()
    private val socket by lazy { HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(launch(), Reader).join() }

    @Synchronized
    fun send(session: String?, method: String, vararg params: Pair<String, Any?>): CompletableFuture<Record> {
        val id = ids.incrementAndGet()
        val answer = CompletableFuture<Record>().also { waiting[id] = it }
        val message = mapOf("id" to id, "sessionId" to session, "method" to method, "params" to params.toMap())
        socket.sendText(writeJson(message.filterValues { it != null }), true).join()
        return answer
    }

    private fun find(): File {
        val folders = System.getenv("PATH").split(File.pathSeparator)
        val names =
            listOf("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
        val apps = listOf("Google Chrome", "Chromium").map { File("/Applications/$it.app/Contents/MacOS/$it") }
        val found = (names.flatMap { name -> folders.map { File(it, name) } } + apps).find(File::canExecute)
        assumeTrue(found != null || System.getenv("CI") == "true", "Chromium is not installed")
        return checkNotNull(found) { "Chromium is not installed" }
    }

    private fun launch(): URI {
        val program = find()
        val profile = Files.createTempDirectory("axbridge").toFile()
        val flags =
            listOfNotNull(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                // As in a WebView.
                "--disable-features=BackForwardCache",
                "--disable-site-isolation-trials",
                "--remote-debugging-port=0",
                "--user-data-dir=$profile",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
                "--no-sandbox".takeIf { System.getProperty("user.name") == "root" },
            )
        val log = File(profile, "log")
        val process = ProcessBuilder(listOf("$program") + flags).redirectErrorStream(true).redirectOutput(log).start()
        Runtime.getRuntime()
            .addShutdownHook(
                Thread {
                    // The program may be a script that starts the browser as its child.
                    process.children().forEach { it.destroy() }
                    process.destroy()
                    if (!process.waitFor(5, TimeUnit.SECONDS)) process.destroyForcibly()
                    profile.deleteRecursively()
                },
            )
        while (process.isAlive) {
            Regex("(ws://\\S+)\\s").find(log.readText())?.let {
                return URI(it.groupValues[1])
            }
            Thread.sleep(50)
        }
        error("Chromium did not start: ${log.readText()}")
    }

    private object Reader : WebSocket.Listener {
        private val parts = StringBuilder()

        override fun onText(socket: WebSocket, data: CharSequence, last: Boolean): CompletionStage<*>? {
            parts.append(data)
            if (last) receive(Record(parseJson("$parts") as Map<*, *>)).also { parts.clear() }
            socket.request(1)
            return null
        }

        private fun receive(message: Record) {
            val answer = message.whole("id")?.let(waiting::remove)
            val result = message.record("result")
            when {
                answer == null ->
                    listeners[message.text("sessionId").orEmpty()]?.invoke(
                        message.text("method")!!,
                        message.record("params")!!,
                    )
                result != null -> answer.complete(result)
                else -> answer.completeExceptionally(IllegalStateException(message.toJson()))
            }
        }
    }
}
