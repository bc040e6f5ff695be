package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Evaluator

internal typealias Done<T> = (Result<T>) -> Unit

/** Carries strings to a page and back. No method blocks. An answer may come on any thread, twice, or never. */
internal interface Host {
    /** Null if the host has no real input, and can't navigate without the page's help. */
    val browser: Browser?

    /** Null if the host can't enter frames of other origins. */
    val frames: HostFrames?
        get() = null

    /** Whether the host needs the calling thread for its own work. */
    val isOnItsThread: Boolean
        get() = false

    /** Prepares the documents that load from now on. */
    fun open(origins: Origins, early: Boolean, isolated: Boolean) {}

    fun pageStarted() {}

    fun close() {}

    fun evaluate(script: String, done: Done<String?>)

    /** Runs the app's code where the app expects it. */
    fun deliver(task: () -> Unit)
}

internal interface HostFrames {
    /** Where an observer in a frame pushes to. */
    val channelName: String

    /** Runs when a frame has come, or its observer has pushed. */
    var onNews: () -> Unit

    /** The frames on named origins, by their places. */
    fun find(done: Done<Map<String, HostFrame>>)
}

/** One document in a frame of another origin. Once that has gone, each call fails with `gone`. */
internal interface HostFrame {
    val origin: String

    fun call(method: String, params: Params, done: Done<String?>)
}

internal interface Browser {
    fun load(url: String, done: Done<Unit>)

    /** As the back button does, it skips each page that was left without a user's gesture. */
    fun back(done: Done<Unit>)

    fun historyIndex(done: Done<Int>)

    fun isLoading(done: Done<Boolean>)

    /** Both coordinates are in widths of the view. */
    fun tap(x: Double, y: Double, done: Done<Unit>)

    /** Gives a function that encodes the picture, so that the slow part stays off the main thread. */
    fun capture(marks: Marks?, done: Done<(Masks?) -> ByteArray>)

    /** Sends the page a message port in a window message whose data is [name]. */
    fun openPort(name: String, origin: String, onMessage: () -> Unit): AutoCloseable
}

internal fun Host.needBrowser(what: String): Browser =
    browser ?: throw BridgeException("unsupported", "$what needs a WebView; an Evaluator only runs scripts")

internal class EvaluatorHost(private val evaluator: Evaluator) : Host {
    override val browser: Browser? = null

    override fun evaluate(script: String, done: Done<String?>) = evaluator.evaluate(script) { done(Result.success(it)) }

    // The app's own failure is reported as any uncaught one, and leaves the loop's work alone.
    override fun deliver(task: () -> Unit) {
        val thread = Thread.currentThread()
        runCatching(task).onFailure { thread.uncaughtExceptionHandler?.uncaughtException(thread, it) }
    }
}
