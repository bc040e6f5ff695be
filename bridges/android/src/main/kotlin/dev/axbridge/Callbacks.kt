package dev.axbridge

import dev.axbridge.core.WAIT_MS
import dev.axbridge.tools.DEFAULT_TOKENS
import java.util.concurrent.atomic.AtomicBoolean

/** The suspend functions of [AxBridge], each with a [Callback] as its last argument. */
public class Callbacks internal constructor(private val bridge: AxBridge) : ActionCallbacks() {
    @JvmOverloads
    public fun snapshot(options: SnapshotOptions = SnapshotOptions(), callback: Callback<Snapshot>): Cancellable {
        val fixed = options.copy()
        return start(callback) { snapshot(fixed) }
    }

    @JvmOverloads
    public fun observe(
        options: ObserveOptions = ObserveOptions(),
        listener: UpdateListener,
        callback: Callback<Observer>,
    ): Cancellable {
        val fixed = options.copy()
        return start(callback, Observer::close) { observe(fixed, listener) }
    }

    public fun navigate(url: String, callback: Callback<Outcome>): Cancellable = start(callback) { navigate(url) }

    public fun back(callback: Callback<Outcome>): Cancellable = start(callback) { back() }

    @JvmOverloads
    public fun read(
        root: String? = null,
        maxChars: Int? = null,
        cursor: String? = null,
        includeUrls: Boolean = true,
        callback: Callback<PageContent>,
    ): Cancellable = start(callback) { read(root, maxChars, cursor, includeUrls) }

    public fun logs(callback: Callback<List<String>>): Cancellable = start(callback) { logs() }

    public fun screenshot(callback: Callback<ByteArray>): Cancellable = start(callback) { screenshot() }

    public fun screenshot(mask: Boolean, callback: Callback<ByteArray>): Cancellable =
        start(callback) { screenshot(mask) }

    public fun fillSecret(node: ActionTarget, name: String, callback: Callback<Outcome>): Cancellable =
        start(callback) { fillSecret(node, name) }

    public fun typeSecret(node: ActionTarget, name: String, callback: Callback<Outcome>): Cancellable =
        start(callback) { typeSecret(node, name) }

    @JvmOverloads
    public fun handleDialog(accept: Boolean = true, text: String? = null, callback: Callback<Outcome?>): Cancellable =
        start(callback) { handleDialog(accept, text) }

    @JvmOverloads
    public fun waitFor(
        role: String? = null,
        name: String? = null,
        text: String? = null,
        gone: Boolean = false,
        timeoutMs: Int = WAIT_MS,
        callback: Callback<Node?>,
    ): Cancellable = start(callback) { waitFor(role, name, text, gone, timeoutMs) }

    @JvmOverloads
    public fun waitUntilQuiet(quietMs: Int? = null, timeoutMs: Int = WAIT_MS, callback: Callback<Void?>): Cancellable =
        start(callback) {
            waitUntilQuiet(quietMs, timeoutMs)
            null
        }

    @JvmOverloads
    public fun runTool(
        name: String,
        arguments: String,
        maxTokens: Int = DEFAULT_TOKENS,
        callback: Callback<ToolResult>,
    ): Cancellable = start(callback) { runTool(name, arguments, maxTokens) }

    override fun <T> start(callback: Callback<T>, work: suspend AxBridge.() -> T): Cancellable =
        start(callback, {}, work)

    private fun <T> start(callback: Callback<T>, unclaimed: (T) -> Unit, work: suspend AxBridge.() -> T): Cancellable {
        val cancelled = AtomicBoolean()
        val call =
            bridge.session.transport.loop.launch({ bridge.work() }) { result ->
                bridge.session.host.deliver {
                    if (cancelled.get()) {
                        result.onSuccess(unclaimed)
                    } else {
                        result.fold(callback::onResult) { callback.onError(it as? BridgeException ?: unexpected(it)) }
                    }
                }
            }
        return Cancellable {
            cancelled.set(true)
            call.cancel()
        }
    }

    private fun unexpected(error: Throwable) = BridgeException("internal", "the call failed with $error", cause = error)
}
