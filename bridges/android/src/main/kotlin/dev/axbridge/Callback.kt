package dev.axbridge

import java.util.function.Consumer

/** Gets exactly one call, on the main thread, unless it is cancelled first. */
public interface Callback<in T> {
    public fun onResult(result: T)

    public fun onError(error: BridgeException)
}

/** Stops waiting. Events that were already sent stay sent. */
public fun interface Cancellable {
    public fun cancel()
}

/** Runs scripts in a page that is not an `android.webkit.WebView`. */
public fun interface Evaluator {
    /** Must not block. [reply] takes the script's string, JSON-encoded once more or not, on any thread. */
    public fun evaluate(script: String, reply: Consumer<String?>)
}
