package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.Cancellable
import java.util.concurrent.CancellationException
import java.util.concurrent.Future
import java.util.concurrent.ScheduledThreadPoolExecutor
import java.util.concurrent.TimeUnit
import kotlin.coroutines.AbstractCoroutineContextElement
import kotlin.coroutines.Continuation
import kotlin.coroutines.CoroutineContext
import kotlin.coroutines.coroutineContext
import kotlin.coroutines.startCoroutine
import kotlin.coroutines.suspendCoroutine

/** One background thread, which ends when idle. All of a bridge's state and decoding lives on it, so nothing locks. */
internal class Loop {
    @Volatile private var thread: Thread? = null
    private val executor =
        ScheduledThreadPoolExecutor(1) { Thread(it, "axbridge").apply { isDaemon = true }.also { new -> thread = new } }
            .apply {
                setKeepAliveTime(5, TimeUnit.SECONDS)
                allowCoreThreadTimeOut(true)
                removeOnCancelPolicy = true
            }

    val isCurrent: Boolean
        get() = Thread.currentThread() === thread

    fun post(afterMs: Long = 0, work: () -> Unit): Future<*> =
        executor.schedule(Runnable(work), afterMs, TimeUnit.MILLISECONDS)

    fun <T> launch(work: suspend () -> T, done: Done<T>): Cancellable {
        val task = Task(this)
        post { work.startCoroutine(Continuation(task, done)) }
        return Cancellable {
            task.cancelled = true
            post { task.interrupt?.invoke() }
        }
    }

    /** Runs [work] on the loop for a caller anywhere. [unclaimed] gets a result that a cancelled caller missed. */
    suspend fun <T> within(unclaimed: (T) -> Unit, work: suspend () -> T): T =
        if (coroutineContext[Task]?.loop === this) work() else suspending(unclaimed) { launch(work, it) }

    /** Ends with the first of: an answer, [late] after [timeoutMs], and cancellation. */
    suspend fun <T> await(timeoutMs: Long, late: () -> Result<T>, start: (Done<T>) -> Unit): T {
        val task = checkNotNull(coroutineContext[Task])
        if (task.cancelled) throw CancellationException()
        return suspendCoroutine { continuation ->
            var waiting: Continuation<T>? = continuation
            var timer: Future<*>? = null
            val end: Done<T> = { result ->
                timer?.cancel(false)
                waiting?.also { waiting = null }?.resumeWith(result)
            }
            timer = post(timeoutMs) { end(late()) }
            task.interrupt = { end(Result.failure(CancellationException())) }
            try {
                start { result -> post { end(result) } }
            } catch (error: Exception) {
                post { end(Result.failure(hostFailure(error))) }
            }
        }
    }

    suspend fun pause(ms: Long): Unit = await(ms, { Result.success(Unit) }) {}

    private class Task(val loop: Loop) : AbstractCoroutineContextElement(Task) {
        @Volatile var cancelled = false
        var interrupt: (() -> Unit)? = null

        companion object : CoroutineContext.Key<Task>
    }
}

// Only the class is named: a host's message may quote the script, and so the text of a fill.
internal fun hostFailure(error: Throwable): BridgeException =
    error as? BridgeException ?: BridgeException("no_reply", "the host failed with ${error.javaClass.name}")

internal fun nowMs(): Long = System.nanoTime() / 1_000_000
