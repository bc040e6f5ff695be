package dev.axbridge

import android.webkit.JsPromptResult
import android.webkit.JsResult
import android.webkit.WebResourceError
import android.webkit.WebResourceRequest
import android.webkit.WebView
import dev.axbridge.core.Actor
import dev.axbridge.core.Browsing
import dev.axbridge.core.Dialog
import dev.axbridge.core.EARLY_SCRIPT
import dev.axbridge.core.EvaluatorHost
import dev.axbridge.core.Host
import dev.axbridge.core.Observation
import dev.axbridge.core.Origins
import dev.axbridge.core.Params
import dev.axbridge.core.Session
import dev.axbridge.core.Sightings
import dev.axbridge.core.WAIT_MS
import dev.axbridge.core.Waiting
import dev.axbridge.core.atLeast
import dev.axbridge.core.originOf
import dev.axbridge.frames.Acting
import dev.axbridge.frames.joinedSnapshot
import dev.axbridge.tools.DEFAULT_TOKENS
import dev.axbridge.tools.LEAST_TOKENS
import dev.axbridge.tools.SingleCalls
import dev.axbridge.tools.ToolRunner
import dev.axbridge.tools.stepSchemaFor
import dev.axbridge.webview.WebViewHost
import dev.axbridge.webview.attachTo

/**
 * Reads and acts on the page in a WebView, from any thread. Failures are [BridgeException]s.
 *
 * `allowedOrigins` holds origins such as `https://shop.example`, `file://` for assets, or `*` for any page.
 */
public class AxBridge internal constructor(
    host: Host,
    allowedOrigins: Set<String>,
    options: BridgeOptions,
    isolatesByDefault: Boolean = false,
) : Actions(), AutoCloseable {
    /** For an app that forwards the hooks itself; [attach] does that for it. The WebView is held weakly. */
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

    internal val session = Session(host, Origins(allowedOrigins, options.frameOrigins), options)
    private val actor = Actor(session)
    private val acting = Acting(session, actor)
    private val browsing = Browsing(session, actor)
    private val waiting = Waiting(session, actor)
    private val observations = LinkedHashSet<Observation>()

    /** The same calls with callbacks, for Java. */
    @get:JvmName("callbacks")
    public val callbacks: Callbacks = Callbacks(this)

    /** The same calls as ones that wait, for tests. */
    @get:JvmName("blocking")
    public val blocking: Blocking = Blocking(this)

    internal val isActing: Boolean
        get() = actor.isActing

    @Volatile internal var isClosed = false

    @Volatile internal var onClose: () -> Unit = {}

    /** The files that a model may name in the tool `upload`. */
    @Volatile public var offeredFiles: List<UploadFile> = emptyList()

    /** The profile, the confirmation hook and the dry run of [runTool]. */
    @Volatile public var toolOptions: ToolOptions = ToolOptions()

    init {
        host.open(session.origins, options.early, options.isolatedWorld ?: isolatesByDefault)
        host.frames?.onNews = { eachObservation(Observation::prompt) }
    }

    public suspend fun snapshot(options: SnapshotOptions = SnapshotOptions()): Snapshot {
        val params = options.toWire()
        return onLoop { joinedSnapshot(session, params) }
    }

    /** Tells [listener] of each change, across navigations. The first snapshot is the observer's. */
    public suspend fun observe(options: ObserveOptions = ObserveOptions(), listener: UpdateListener): Observer =
        onLoop(Observer::close, observation(options, listener)::start)

    /** Loads a whole `http`, `https` or `file` URL of an allowed origin, and waits for it. */
    public suspend fun navigate(url: String): Outcome = onLoop { browsing.navigate(url).toOutcome() }

    public suspend fun back(): Outcome = onLoop { browsing.back().toOutcome() }

    /** The viewport as a PNG. */
    public suspend fun screenshot(): ByteArray = screenshot(mask = false)

    /** With [mask], secrets and frames that can't be read are painted over. */
    public suspend fun screenshot(mask: Boolean): ByteArray = onLoop { browsing.screenshot(mask) }

    /** Replaces a field's content with one of [BridgeOptions.secrets], if the field is on one of its origins. */
    public suspend fun fillSecret(node: ActionTarget, name: String): Outcome =
        act("fill") { mapOf("ref" to node.toTarget(), "secret" to name) }

    /** As [fillSecret], but adds keystrokes to what the field holds. */
    public suspend fun typeSecret(node: ActionTarget, name: String): Outcome =
        act("type") { mapOf("ref" to node.toTarget(), "secret" to name) }

    /** The main content as Markdown, without menus and banners. With [root], a ref or a selector, all of it. */
    public suspend fun read(
        root: String? = null,
        maxChars: Int? = null,
        cursor: String? = null,
        includeUrls: Boolean = true,
    ): PageContent = onLoop {
        val params = mapOf("root" to root, "maxChars" to maxChars, "cursor" to cursor, "includeUrls" to includeUrls)
        session.read("read", session.withSecrets(params)).toPageContent()
    }

    /** The document's latest errors, a line each. They need the [earlyScript], and are the page's untrusted text. */
    public suspend fun logs(): List<String> = onLoop { session.logs() }

    /** Answers the dialog that [onJsDialog] took. Gives the outcome of the action that it interrupted, if any. */
    public suspend fun handleDialog(accept: Boolean = true, text: String? = null): Outcome? = onLoop {
        browsing.handleDialog(accept, text)?.toOutcome()
    }

    /** Waits for a match, and gives the first if it is a node. With [gone], waits until there is none. */
    public suspend fun waitFor(
        role: String? = null,
        name: String? = null,
        text: String? = null,
        gone: Boolean = false,
        timeoutMs: Int = WAIT_MS,
    ): Node? = onLoop { waiting.waitFor(mapOf("role" to role, "name" to name, "text" to text), gone, timeoutMs) }

    /** Waits until the page has not changed for [quietMs], by default the bridge's. */
    public suspend fun waitUntilQuiet(quietMs: Int? = null, timeoutMs: Int = WAIT_MS): Unit = onLoop {
        waiting.waitUntilQuiet(quietMs, timeoutMs)
    }

    /**
     * Runs a model's call of one of the [toolDefinitions]; [arguments] is its JSON. A mistake or a failure is a result
     * for the model to read. Only cancellation, [maxTokens] under 500, or a hook of the [toolOptions] throws.
     */
    public suspend fun runTool(name: String, arguments: String, maxTokens: Int = DEFAULT_TOKENS): ToolResult = onLoop {
        val single = SingleCalls(session, acting, browsing, offeredFiles)
        ToolRunner(session, single, toolOptions, atLeast(LEAST_TOKENS, "maxTokens", maxTokens)).run(name, arguments)
    }

    /** Forward `WebViewClient.onPageStarted`, so that a reply lost with its page doesn't wait for the timeout. */
    public fun onPageStarted() {
        session.transport.pageStarted()
        session.host.pageStarted()
    }

    /** Forward `WebViewClient.onPageFinished`, which also ends a load that brought no page, as after status 204. */
    public fun onPageFinished() {
        sight { loadEnded() }
        eachObservation(Observation::prompt)
    }

    /** Call it when your `shouldOverrideUrlLoading` returns true, so that no action waits for that page. */
    public fun onNavigationDeclined(): Unit = sight { loadEnded() }

    /** Call it from your `DownloadListener`, so that the action's outcome names the file. */
    public fun onDownloadStart(fileName: String): Unit = sight {
        see("download", fileName)
        loadEnded()
    }

    /** Call it once a window from your `onCreateWindow` has an address, so that the action's outcome gives that. */
    public fun onWindowOpened(url: String): Unit = sight { see("opened", url) }

    /** Forward `WebViewClient.onReceivedError`, so that an action whose page fails to load ends with `load_failed`. */
    public fun onReceivedError(request: WebResourceRequest, error: WebResourceError) {
        if (!request.isForMainFrame) return
        val why = excerpt("${error.description}")
        session.transport.loop.post { actor.loadFailed(why) }
    }

    /** Forward `WebViewClient.onRenderProcessGone`. Every call then ends with `gone`, and observers are told. */
    public fun onRenderProcessGone() {
        session.transport.end("the WebView's render process has gone")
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

    /** As [onJsDialog], for `onJsBeforeUnload`. */
    public fun onJsBeforeUnload(url: String, message: String, result: JsResult): Boolean =
        onDialog(url, message) { accept, _ ->
            if (accept) result.confirm() else result.cancel()
            if (!accept) onNavigationDeclined()
        }

    /** Ends all calls with `gone`, and closes the observers. Call it before `WebView.destroy`. */
    override fun close() {
        isClosed = true
        eachObservation(Observation::close)
        session.transport.end("this bridge is closed")
        session.host.close()
        onClose()
    }

    internal fun observation(options: ObserveOptions, listener: UpdateListener, onEnd: () -> Unit = {}) =
        Observation(session, options.toWire(), listener, observations, onEnd)

    internal fun onDialog(url: String, message: String, answer: (Boolean, String?) -> Unit): Boolean =
        (session.transport.ended == null && session.origins.run { allows(url) || originOf(url) in frames }).also {
            if (it) session.transport.dialogOpened(Dialog(message, answer))
        }

    override suspend fun act(method: String, params: () -> Params): Outcome = onLoop {
        acting.act(method, makeParams = params).toOutcome()
    }

    private suspend fun <T> onLoop(unclaimed: (T) -> Unit = {}, work: suspend () -> T): T =
        session.transport.loop.within(unclaimed, work)

    private fun sight(note: Sightings.() -> Unit) {
        session.transport.loop.post { actor.sightings.note() }
    }

    private fun eachObservation(work: (Observation) -> Unit) {
        session.transport.loop.post { observations.forEach(work) }
    }

    public companion object {
        /**
         * A bridge that hears the WebView's events by itself, and passes them all on to the clients that the WebView
         * has now. Dialogs show as before, unless an action opened them. Best called before the first page loads.
         */
        @JvmStatic
        @JvmOverloads
        public fun attach(
            webView: WebView,
            allowedOrigins: Set<String>,
            options: BridgeOptions = BridgeOptions(),
        ): AxBridge = attachTo(webView, allowedOrigins, options)

        /** A script to run at document start, in the page's own world, so that the bridge sees more of the page. */
        @JvmStatic
        public val earlyScript: String
            get() = EARLY_SCRIPT

        /** The tools that [runTool] runs, as a JSON list of `name`, `description` and `inputSchema`. */
        @JvmStatic
        public val toolDefinitions: String
            get() = toolDefinitions(ToolFormat.MCP)

        /** The tools of a profile, as the JSON list that a vendor's API takes. */
        @JvmStatic
        @JvmOverloads
        public fun toolDefinitions(format: ToolFormat, profile: ToolProfile = ToolProfile.FULL): String =
            profile.definitions[format.ordinal]

        /** A JSON Schema of the next step, which allows only the refs that the replies in [text] offer. */
        @JvmStatic
        @JvmOverloads
        public fun stepSchema(text: String, profile: ToolProfile = ToolProfile.FULL): String =
            profile.stepSchemaFor(text)
    }
}
