package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.BridgeOptions
import dev.axbridge.Dispatched
import dev.axbridge.Snapshot
import dev.axbridge.wire.Record
import dev.axbridge.wire.decodeResult
import dev.axbridge.wire.writeJson
import java.util.UUID

/** A null value is left out. */
internal typealias Params = Map<String, Any?>

internal val LOST = setOf("navigated", "no_reply", "not_installed")
internal const val RETRY_MS = 100L
internal const val MAX_LOSSES = 20
private const val TRIES = 4

// A page can forge its count of refs. This leaves the next page room to count on.
private const val MAX_FIRST_REF = 1_000_000_000
private val NOT_INSTALLED = errorLiteral("not_installed", "run the runtime script first")

/** A bridge's state, and its calls to the runtime. Used only on the loop. */
internal class Session(val host: Host, val origins: Origins, options: BridgeOptions) {
    val secrets = Secrets(options)
    val transport = Transport(host, atLeast(1, "timeoutMs", options.timeoutMs).toLong(), secrets)
    val limitMs = options.limitMs
    var documentId: String? = null
        private set

    /** The runtime remembers what each ref meant when it was last given to this caller. */
    private val caller = UUID.randomUUID().toString()
    private var nextRef = 1

    /** What every action and tool is sent with. */
    val settling = withSecrets(options.settling())

    suspend fun snapshot(params: Params): Snapshot = Snapshot(read("snapshot", withSecrets(params)))

    suspend fun logs(): List<String> = read("logs", mapOf("redact" to secrets.redact)).need("logs", Record::texts)

    fun withSecrets(params: Params): Params = secrets.addedTo(params)

    /** Calls a method that is safe to repeat, again after each error with one of the codes in [after]. */
    suspend fun read(
        method: String,
        params: Params,
        after: Set<String> = setOf("navigated"),
        tries: Int = TRIES,
    ): Record {
        repeat(tries - 1) {
            unless(after) {
                return call(method, params)
            }
            pause(RETRY_MS)
        }
        return call(method, params)
    }

    /** Runs any method at most once, installing the runtime first where the document lacks it. */
    suspend fun call(method: String, params: Params, acts: Boolean = false): Record {
        repeat(TRIES) {
            unless(setOf("not_installed")) {
                return evaluate(callScript(method, params))
            }
            try {
                unless(setOf("navigated")) { install() }
            } catch (error: BridgeException) {
                throw if (acts) error.orDispatched(Dispatched.NO) else error
            }
        }
        throw BridgeException("not_installed", "the page keeps reloading, or removes the runtime")
    }

    suspend fun install(): Record = evaluate(RUNTIME_SCRIPT)

    /** Sends a call whose reply doesn't matter, even after the end. */
    fun tell(method: String, params: Params) {
        runCatching { host.evaluate(origins.guard(callScript(method, params))) {} }
    }

    suspend fun pause(ms: Long) = transport.loop.pause(ms)

    /** Not from the runtime, which a page can replace. A WebView gives a script's result as JSON. */
    suspend fun origin(): String? = originOf(run("location.href").orEmpty().trim('"').replace("\\/", "/"))

    private suspend fun run(script: String): String? =
        transport.ask(lostOnNavigation = true) { host.evaluate(origins.guard(script), it) }

    private suspend fun evaluate(script: String): Record {
        val result =
            try {
                secrets.scrubbed(decodeResult(run(script)))
            } catch (error: BridgeException) {
                throw secrets.scrubbed(error)
            }
        nextRef = (result.count("nextRef") ?: 1).coerceIn(nextRef, MAX_FIRST_REF)
        documentId = result.text("documentId") ?: documentId
        return result
    }

    // `call` itself never throws, so a throw means that the runtime is not there.
    private fun callScript(method: String, params: Params): String {
        val sent = params.filterValues { it != null } + mapOf("firstRef" to nextRef, "caller" to caller)
        val arguments = "${writeJson(method)},${writeJson(sent)}"
        val script = "(function(){try{return window.__AXBRIDGE__.call($arguments)}catch(e){return $NOT_INSTALLED}})()"
        // The page may have changed since the host checked the origins of a secret.
        return (params["origins"] as? List<*>)?.let { bound -> Origins(bound.map { "$it" }.toSet()).guard(script) }
            ?: script
    }
}

/** Null after an error with one of these codes. */
internal inline fun <T> unless(codes: Set<String>, work: () -> T): T? =
    try {
        work()
    } catch (error: BridgeException) {
        if (error.code in codes) null else throw error
    }

/** Gives this answer to each error that has none. */
internal inline fun <T> dispatched(answer: Dispatched, work: () -> T): T =
    try {
        work()
    } catch (error: BridgeException) {
        throw error.orDispatched(answer)
    }
