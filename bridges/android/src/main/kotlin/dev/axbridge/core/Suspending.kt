package dev.axbridge.core

import dev.axbridge.Cancellable
import kotlinx.coroutines.Job
import kotlinx.coroutines.suspendCancellableCoroutine
import java.util.concurrent.CancellationException
import java.util.concurrent.CompletableFuture
import kotlin.coroutines.suspendCoroutine

// The standard library has no cancellation. kotlinx.coroutines is used if the app has it, and is never required.
private val hasKotlinx =
    try {
        Job::class.java.name.isNotEmpty()
    } catch (_: NoClassDefFoundError) {
        false
    }

internal suspend fun <T> suspending(unclaimed: (T) -> Unit, start: (Done<T>) -> Cancellable): T =
    if (hasKotlinx) Kotlinx.await(unclaimed, start) else suspendCoroutine { start(it::resumeWith) }

private object Kotlinx {
    suspend fun <T> await(unclaimed: (T) -> Unit, start: (Done<T>) -> Cancellable): T {
        val answer = CompletableFuture<T>()
        try {
            return suspendCancellableCoroutine { continuation ->
                val call = start { result ->
                    result.onSuccess(answer::complete)
                    continuation.resumeWith(result)
                }
                continuation.invokeOnCancellation { call.cancel() }
            }
        } catch (error: CancellationException) {
            answer.thenAccept(unclaimed)
            throw error
        }
    }
}
