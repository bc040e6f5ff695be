package android.os

import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit

// This folder holds test doubles of the few Android classes that the library calls. support/Tab.kt makes them a WebView.

class Looper {
    internal val thread = Executors.newSingleThreadScheduledExecutor { Thread(it, "main").apply { isDaemon = true } }

    companion object {
        @JvmStatic val mainLooper = Looper()

        @JvmStatic fun myLooper(): Looper? = mainLooper.takeIf { Thread.currentThread().name == "main" }
    }
}

class Handler(private val looper: Looper) {
    fun post(task: Runnable): Boolean = postDelayed(task, 0)

    // An executor would hide what a task throws.
    fun postDelayed(task: Runnable, ms: Long): Boolean {
        val reporting = Runnable { runCatching(task::run).onFailure(Throwable::printStackTrace) }
        looper.thread.schedule(reporting, ms, TimeUnit.MILLISECONDS)
        return true
    }
}

object SystemClock {
    @JvmStatic fun uptimeMillis(): Long = System.nanoTime() / 1_000_000
}
