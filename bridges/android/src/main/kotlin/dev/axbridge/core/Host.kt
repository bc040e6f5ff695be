package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Evaluator

internal typealias Done<T> = (Result<T>) -> Unit

/** Carries strings to a page and back. No method blocks. An answer may come on any thread, twice, or never. */
internal interface Host {
    /** Null if the host has no real input, and can't navigate without the page's help. */
    val browser: Browser?

    fun evaluate(script: String, done: Done<String?>)

    /** Runs the app's code where the app expects it. */
    fun deliver(task: () -> Unit)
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
