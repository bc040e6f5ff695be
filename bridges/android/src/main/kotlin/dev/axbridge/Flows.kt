package dev.axbridge

import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.channels.awaitClose
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.buffer
import kotlinx.coroutines.flow.callbackFlow

// This file is loaded only when it is called, so an app that doesn't call it needs no kotlinx.coroutines.

/** Waiting would not mend these. */
private val LASTING = setOf("bad_request", "unsupported", "gone")

/**
 * Observes the page while it is collected, and ends when the bridge is closed. The first update is a reset. While the
 * page can't be read, nothing comes, and a reset follows once it can. No update is dropped for a slow collector.
 */
public fun AxBridge.updates(options: ObserveOptions = ObserveOptions()): Flow<Update> {
    val fixed = options.copy()
    return callbackFlow {
        val listener = object : UpdateListener {
            override fun onUpdate(update: Update) {
                trySend(update)
            }

            override fun onError(error: BridgeException) {
                if (error.code in LASTING) channel.close(error.takeUnless { isClosed })
            }
        }
        val observation = observation(fixed, listener) { channel.close() }
        observation.startWithReset()
        awaitClose(observation::close)
    }.buffer(Channel.UNLIMITED)
}
