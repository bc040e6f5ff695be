package dev.axbridge

import dev.axbridge.core.WAIT_MS
import dev.axbridge.tools.DEFAULT_TOKENS
import java.util.concurrent.CompletableFuture

/**
 * The suspend functions of [AxBridge] as plain calls that wait, for a test's own thread. On the main thread they would
 * wait for ever, so there they fail with `bad_request`. An interrupt cancels the call.
 */
public class Blocking internal constructor(private val bridge: AxBridge) : BlockingActions() {
    @JvmOverloads
    public fun snapshot(options: SnapshotOptions = SnapshotOptions()): Snapshot = await { snapshot(options) }

    @JvmOverloads
    public fun observe(options: ObserveOptions = ObserveOptions(), listener: UpdateListener): Observer =
        await(Observer::close) { observe(options, listener) }

    public fun navigate(url: String): Outcome = await { navigate(url) }

    public fun back(): Outcome = await { back() }

    @JvmOverloads
    public fun read(
        root: String? = null,
        maxChars: Int? = null,
        cursor: String? = null,
        includeUrls: Boolean = true,
    ): PageContent = await { read(root, maxChars, cursor, includeUrls) }

    public fun logs(): List<String> = await { logs() }

    @JvmOverloads
    public fun screenshot(mask: Boolean = false): ByteArray = await { screenshot(mask) }

    public fun fillSecret(node: ActionTarget, name: String): Outcome = await { fillSecret(node, name) }

    public fun typeSecret(node: ActionTarget, name: String): Outcome = await { typeSecret(node, name) }

    @JvmOverloads
    public fun handleDialog(accept: Boolean = true, text: String? = null): Outcome? =
        await { handleDialog(accept, text) }

    @JvmOverloads
    public fun waitFor(
        role: String? = null,
        name: String? = null,
        text: String? = null,
        gone: Boolean = false,
        timeoutMs: Int = WAIT_MS,
    ): Node? = await { waitFor(role, name, text, gone, timeoutMs) }

    @JvmOverloads
    public fun waitUntilQuiet(quietMs: Int? = null, timeoutMs: Int = WAIT_MS): Unit =
        await { waitUntilQuiet(quietMs, timeoutMs) }

    @JvmOverloads
    public fun runTool(name: String, arguments: String, maxTokens: Int = DEFAULT_TOKENS): ToolResult =
        await { runTool(name, arguments, maxTokens) }

    override fun <T> await(work: suspend AxBridge.() -> T): T = await({}, work)

    private fun <T> await(unclaimed: (T) -> Unit, work: suspend AxBridge.() -> T): T {
        val loop = bridge.session.transport.loop
        if (bridge.session.host.isOnItsThread || loop.isCurrent) {
            throw badRequest("a blocking call would wait for ever on the main thread, or in a listener")
        }
        val answer = CompletableFuture<Result<T>>()
        val call = loop.launch({ bridge.work() }) { answer.complete(it) }
        try {
            return answer.get().getOrThrow()
        } catch (error: InterruptedException) {
            call.cancel()
            answer.thenAccept { it.onSuccess(unclaimed) }
            throw error
        }
    }
}
