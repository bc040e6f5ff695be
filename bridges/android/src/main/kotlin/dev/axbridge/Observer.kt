package dev.axbridge

import dev.axbridge.core.Observation

/** Runs until it or its bridge is closed. */
public class Observer internal constructor(private val observation: Observation) : AutoCloseable {
    /** The page as of the latest update. Its viewport and cut date from the last reset. */
    public val snapshot: Snapshot
        get() = observation.snapshot

    override fun close(): Unit = observation.close()
}

/** Hears an observer, on the main thread. */
public fun interface UpdateListener {
    public fun onUpdate(update: Update)

    /** The page can't be read for now, and a reset follows once it can. After `gone`, nothing follows. */
    public fun onError(error: BridgeException) {}
}
