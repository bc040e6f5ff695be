package dev.axbridge

import android.webkit.JsPromptResult
import android.webkit.JsResult
import android.webkit.WebView
import dev.axbridge.core.Actor
import dev.axbridge.core.Browsing
import dev.axbridge.core.Dialog
import dev.axbridge.core.EvaluatorHost
import dev.axbridge.core.Host
import dev.axbridge.core.Observation
import dev.axbridge.core.Origins
import dev.axbridge.core.Params
import dev.axbridge.core.Session
import dev.axbridge.core.WAIT_MS
import dev.axbridge.core.atLeast
import dev.axbridge.core.finite
import dev.axbridge.core.waitFor
import dev.axbridge.core.waitUntilQuiet
import dev.axbridge.tools.DEFAULT_TOKENS
import dev.axbridge.tools.LEAST_TOKENS
import dev.axbridge.tools.answerCall
import dev.axbridge.tools.definitionsAsJson
import dev.axbridge.webview.WebViewHost

/**
 * Reads and acts on the page in a WebView, from any thread. Failures are [BridgeException]s.
 *
 * `allowedOrigins` holds origins such as `https://shop.example`, `file://` for assets, or `*` for any page.
 */
public class AxBridge internal constructor(host: Host, allowedOrigins: Set<String>, options: BridgeOptions) :
    AutoCloseable {
    /** The WebView is held weakly. */
    @JvmOverloads
    public constructor(
        webView: WebView,
        allowedOrigins: Set<String>,
        options: BridgeOptions = BridgeOptions(),
    ) : this(WebViewHost(webView), allowedOrigins, options)

    /** For any other page. Callbacks and listeners then run on the bridge's own thread, and must not block. */
    @JvmOverloads
    public constructor(
        evaluator: Evaluator,
        allowedOrigins: Set<String>,
        options: BridgeOptions = BridgeOptions(),
    ) : this(EvaluatorHost(evaluator), allowedOrigins, options)

    internal val session = Session(host, Origins(allowedOrigins), options)
    private val actor = Actor(session)
    internal val browsing = Browsing(session, actor)
    private val observations = LinkedHashSet<Observation>()

    /** The same calls with callbacks, for Java. */
    @get:JvmName("callbacks") public val callbacks: Callbacks = Callbacks(this)

    public suspend fun snapshot(options: SnapshotOptions = SnapshotOptions()): Snapshot {
        val params = options.toWire()
        return onLoop { session.snapshot(params) }
    }

    /** Tells [listener] of each change, across navigations. The first snapshot is the observer's. */
    public suspend fun observe(options: ObserveOptions = ObserveOptions(), listener: UpdateListener): Observer {
        val observation = Observation(session, options.toWire(), listener, observations)
        return onLoop(Observer::close, observation::start)
    }

    /** With [native], a real touch taps it, so the page sees trusted events. */
    public suspend fun click(node: ActionTarget, native: Boolean = false): Outcome =
        act("click") { aim(node) + ("native" to native) }

    /** Taps a point, in CSS pixels of the top viewport. */
    public suspend fun clickAt(x: Double, y: Double, native: Boolean = false): Outcome =
        act("clickAt") { mapOf("x" to finite("x", x), "y" to finite("y", y), "native" to native) }

    /** Replaces the content of a field or an editor, or sets a slider or a date. */
    public suspend fun fill(node: ActionTarget, text: String): Outcome =
        try {
            act("fill") { aim(node) + ("text" to text) }
        } catch (error: BridgeException) {
            // The dialog may quote what was typed.
            throw if (error.code != "dialog_open") error
            else BridgeException(error.code, "a dialog is open. Answer it with handleDialog.", error.dispatched)
        }

    /** Chooses options by label or by value. */
    public suspend fun select(node: ActionTarget, vararg options: String): Outcome =
        act("select") { aim(node) + ("options" to options.toList()) }

    public suspend fun check(node: ActionTarget, checked: Boolean = true): Outcome =
        act("check") { aim(node) + ("checked" to checked) }

    /** Presses a key such as `Enter` or `Shift+Tab` on the node or, with null, on whatever has the focus. */
    public suspend fun press(node: ActionTarget?, key: String): Outcome = act("press") { aim(node) + ("key" to key) }

    /** Scrolls the page or a box. With a node and no distance, brings the node into view. */
    public suspend fun scroll(node: ActionTarget? = null, dx: Double = 0.0, dy: Double = 0.0): Outcome =
        act("scroll") { aim(node) + distance(dx, dy) }

    public suspend fun hover(node: ActionTarget): Outcome = act("hover") { aim(node) }

    /** Drags onto a target, or by a distance. */
    public suspend fun drag(
        source: ActionTarget,
        target: ActionTarget? = null,
        dx: Double = 0.0,
        dy: Double = 0.0,
    ): Outcome =
        act("drag") {
            val distance = distance(dx, dy)
            if ((target == null) == distance.isEmpty())
                throw badRequest("drag takes either a target or a distance (dx, dy)")
            val start = session.refs.aim(source)
            val end = target?.let(session.refs::aim)
            val documents = setOfNotNull(start.documentId, end?.documentId)
            if (documents.size > 1)
                throw BridgeException("stale_ref", "the two nodes come from different pages. Take a new snapshot.")
            start.toWire() +
                distance +
                mapOf(
                    "documentId" to documents.firstOrNull(),
                    "target" to end?.ref,
                    "expectTarget" to end?.expect?.toWire(),
                )
        }

    /** Loads a whole `http`, `https` or `file` URL of an allowed origin, and waits for it. */
    public suspend fun navigate(url: String): Outcome = onLoop { browsing.navigate(url) }

    public suspend fun back(): Outcome = onLoop { browsing.back() }

    /** The viewport as a PNG. */
    public suspend fun screenshot(): ByteArray = onLoop { browsing.screenshot() }

    /** Answers the dialog that [onJsDialog] took. Gives the outcome of the action that it interrupted, if any. */
    public suspend fun handleDialog(accept: Boolean = true, text: String? = null): Outcome? = onLoop {
        browsing.handleDialog(accept, text)
    }

    /** Waits for a match, and gives the first if it is a node. With [gone], waits until there is none. */
    public suspend fun waitFor(
        role: String? = null,
        name: String? = null,
        text: String? = null,
        gone: Boolean = false,
        timeoutMs: Int = WAIT_MS,
    ): Node? = onLoop { session.waitFor(mapOf("role" to role, "name" to name, "text" to text), gone, timeoutMs) }

    /** Waits until the page has not changed for [quietMs], by default the bridge's. */
    public suspend fun waitUntilQuiet(quietMs: Int? = null, timeoutMs: Int = WAIT_MS): Unit = onLoop {
        session.waitUntilQuiet(actor, quietMs ?: session.quietMs, timeoutMs)
    }

    /**
     * Runs a model's call of one of the [toolDefinitions]; [arguments] is its JSON. A mistake or a failure is a result
     * for the model to read. Only cancellation, or [maxTokens] under 500, throws.
     */
    public suspend fun runTool(name: String, arguments: String, maxTokens: Int = DEFAULT_TOKENS): ToolResult = onLoop {
        answerCall(name, arguments, atLeast(LEAST_TOKENS, "maxTokens", maxTokens))
    }

    /** Forward `WebViewClient.onPageStarted`, so that a reply lost with its page doesn't wait for the timeout. */
    public fun onPageStarted(): Unit = session.line.pageStarted()

    /** Forward `WebViewClient.onPageFinished`, so that observers move to the new page at once. */
    public fun onPageFinished(): Unit = eachObservation(Observation::prompt)

    /** Forward `WebViewClient.onRenderProcessGone`. Every call then ends with `gone`, and observers are told. */
    public fun onRenderProcessGone() {
        session.line.end("the WebView's render process has gone")
        eachObservation(Observation::prompt)
    }

    /**
     * Forward `onJsAlert`, `onJsConfirm` and `onJsPrompt`, and return the result. After true, the WebView shows
     * nothing, and the page is blocked until [handleDialog]. A dialog from an origin that is not allowed is left alone.
     */
    public fun onJsDialog(url: String, message: String, result: JsResult): Boolean =
        onDialog(url, message) { accept, text ->
            when {
                !accept -> result.cancel()
                result is JsPromptResult -> result.confirm(text.orEmpty())
                else -> result.confirm()
            }
        }

    /** Ends all calls with `gone`, and closes the observers. Call it before `WebView.destroy`. */
    override fun close() {
        eachObservation(Observation::close)
        session.line.end("this bridge is closed")
    }

    internal fun onDialog(url: String, message: String, answer: (Boolean, String?) -> Unit): Boolean =
        (session.line.ended == null && session.origins.allows(url)).also {
            if (it) session.line.dialogOpened(Dialog(message, answer))
        }

    internal suspend fun act(method: String, params: () -> Params): Outcome = onLoop { actor.act(method, params) }

    private suspend fun <T> onLoop(unclaimed: (T) -> Unit = {}, work: suspend () -> T): T =
        session.line.loop.within(unclaimed, work)

    private fun eachObservation(work: (Observation) -> Unit) {
        session.line.loop.post { observations.forEach(work) }
    }

    private fun aim(node: ActionTarget?): Params = node?.let { session.refs.aim(it).toWire() }.orEmpty()

    private fun distance(dx: Double, dy: Double): Params =
        mapOf("dx" to finite("dx", dx), "dy" to finite("dy", dy)).filterValues { it != 0.0 }

    public companion object {
        /** The tools that [runTool] runs, as a JSON list of `name`, `description` and `inputSchema`. */
        @JvmStatic
        public val toolDefinitions: String
            get() = definitionsAsJson()
    }
}
