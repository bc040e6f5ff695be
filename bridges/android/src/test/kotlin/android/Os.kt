package android.os

import java.util.concurrent.Executors

// This folder holds test doubles of the few Android classes that the library calls. support/Tab.kt makes them a WebView.

class Looper {
    internal val thread = Executors.newSingleThreadExecutor { Thread(it, "main").apply { isDaemon = true } }

    companion object {
        @JvmStatic val mainLooper = Looper()
    }
}

class Handler(private val looper: Looper) {
    fun post(task: Runnable): Boolean = looper.thread.execute(task).let { true }
}

object SystemClock {
    @JvmStatic fun uptimeMillis(): Long = System.nanoTime() / 1_000_000
}
