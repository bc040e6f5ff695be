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
private const val KEPT_COUNTERS = 200

/** What all the documents of one bridge have in common. */
private class Common(val host: Host, val origins: Origins, options: BridgeOptions) {
    val secrets = Secrets(options)
    val transport = Transport(host, atLeast(1, "timeoutMs", options.timeoutMs).toLong(), secrets)
    val limitMs = options.limitMs
    val settling = options.settling()

    /** The runtime remembers what each ref meant when it was last given to this caller. */
    val caller = UUID.randomUUID().toString()

    /** By a frame's prefix. Each has its own, or its parent could count its controls. The latest is last. */
    val counters = LinkedHashMap<String, RefCounter>()
}

private class RefCounter(var next: Int = 1)

/** A bridge's state, and its calls to the runtime: in the top document, or in a [frame]. Used only on the loop. */
internal class Session private constructor(
    private val common: Common,
    private val refs: RefCounter,
    val frame: HostFrame? = null,
    private val placement: String? = null,
) {
    constructor(host: Host, origins: Origins, options: BridgeOptions) :
        this(Common(host, origins, options), RefCounter())

    val host = common.host
    val origins = common.origins
    val transport = common.transport
    val limitMs = common.limitMs
    val secrets = common.secrets
    val joins = origins.frames.isNotEmpty()
    var documentId: String? = null
        private set

    /** What every action and tool is sent with. */
    val settling = withSecrets(common.settling)

    /** The same bridge in a frame. */
    fun inside(frame: HostFrame, refPrefix: String, placement: String): Session = with(common) {
        val counter = (counters.remove(refPrefix) ?: RefCounter()).also { counters[refPrefix] = it }
        if (counters.size > KEPT_COUNTERS) counters.remove(counters.keys.first())
        Session(common, counter, frame, placement)
    }

    /** The frames that may be read, by their places. A page that navigates meanwhile has none. */
    suspend fun findFrames(): Map<String, HostFrame> {
        val frames = host.frames ?: return emptyMap()
        return unless(LOST) { transport.ask(lostOnNavigation = true, frames::find) }.orEmpty()
    }

    suspend fun snapshot(params: Params): Snapshot = Snapshot(read("snapshot", withSecrets(params)))

    suspend fun logs(): List<String> = read("logs", mapOf("redact" to secrets.redact)).need("logs", Record::texts)

    fun withSecrets(params: Params): Params = secrets.addedTo(params)

    /** Calls a method that is safe to repeat, again after each error with one of the codes in [after]. */
    suspend fun read(
        method: String,
        params: Params,
        after: Set<String> = setOf("navigated"),
        tries: Int = TRIES,
    ): Record = repeated(after, tries) { call(method, params) }

    /** Runs any method at most once, installing the runtime first where the document lacks it. */
    suspend fun call(method: String, params: Params, acts: Boolean = false): Record {
        repeat(TRIES) {
            unless(setOf("not_installed")) {
                return result { send(method, params, it) }
            }
            try {
                unless(setOf("navigated")) { install() }
            } catch (error: BridgeException) {
                throw if (acts) error.orDispatched(Dispatched.NO) else error
            }
        }
        throw BridgeException("not_installed", "the page keeps reloading, or removes the runtime")
    }

    suspend fun install(): Record = result {
        if (frame == null) host.evaluate(origins.guard(RUNTIME_SCRIPT), it) else send("install", emptyMap(), it)
    }

    /** Sends a call whose reply doesn't matter, even after the end. */
    fun tell(method: String, params: Params) {
        runCatching { send(method, params) {} }
    }

    suspend fun pause(ms: Long) = transport.loop.pause(ms)

    /** Not from the runtime, which a page can replace. A WebView gives a script's result as JSON. */
    suspend fun origin(): String? {
        if (frame != null) return frame.origin
        val address = transport.ask(lostOnNavigation = true) { host.evaluate(origins.guard("location.href"), it) }
        return originOf(address.orEmpty().trim('"').replace("\\/", "/"))
    }

    private suspend fun result(request: (Done<String?>) -> Unit): Record {
        val result =
            try {
                secrets.scrubbed(decodeResult(transport.ask(lostOnNavigation = true, request)))
            } catch (error: BridgeException) {
                throw secrets.scrubbed(error)
            }
        refs.next = (result.count("nextRef") ?: 1).coerceIn(refs.next, MAX_FIRST_REF)
        documentId = result.text("documentId") ?: documentId
        return result
    }

    private fun send(method: String, params: Params, done: Done<String?>) {
        val always = mapOf("firstRef" to refs.next, "caller" to common.caller, "placement" to placement)
        val sent = (params + always + ("joins" to true.takeIf { joins })).filterValues { it != null }
        frame?.call(method, sent, done) ?: host.evaluate(origins.guard(callScript(method, sent)), done)
    }

    // `call` itself never throws, so a throw means that the runtime is not there.
    private fun callScript(method: String, params: Params): String {
        val arguments = "${writeJson(method)},${writeJson(params)}"
        val script = "(function(){try{return window.__AXBRIDGE__.call($arguments)}catch(e){return $NOT_INSTALLED}})()"
        // The page may have changed since the host checked the origins of a secret.
        return (params["origins"] as? List<*>)?.let { bound -> Origins(bound.map { "$it" }.toSet()).guard(script) }
            ?: script
    }
}

internal suspend inline fun <T> Session.repeated(after: Set<String>, tries: Int, work: () -> T): T {
    repeat(tries - 1) {
        unless(after) { return work() }
        pause(RETRY_MS)
    }
    return work()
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
