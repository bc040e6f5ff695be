package dev.axbridge.core

// The news of a download, or the app's own load of the same address, may follow the end of a load.
private const val STAY_AFTER_MS = 250L
private const val LATEST_ECHO_MS = 5_000L

/** What only the host sees of an action: a new window, a download, or a navigation that will not come. */
internal class Sightings {
    private val seen = HashMap<String, String>()
    private val echoUntil = HashMap<String, Long>()
    private var endedAt: Long? = null

    /** An action begins. */
    fun clear() {
        seen.clear()
        endedAt = null
    }

    /** [kind] is `opened` or `download`. */
    fun see(kind: String, value: String) {
        if (echoUntil.remove(kind)?.let { nowMs() < it } != true) seen[kind] = value
    }

    /** A navigation has ended. A page that still answers, with no other load under way, has stayed. */
    fun loadEnded() {
        endedAt = nowMs()
    }

    suspend fun toParams(isLoading: suspend () -> Boolean): Params {
        if (endedAt != null && isLoading()) endedAt = null
        return seen + ("stayed" to endedAt?.let { nowMs() - it >= STAY_AFTER_MS })
    }

    /** The page often tells first. What the host then sees is not the next action's doing. */
    fun expectEchoes(outcome: Map<*, *>) {
        for (kind in listOf("opened", "download")) {
            if (kind in outcome && kind !in seen) echoUntil[kind] = nowMs() + LATEST_ECHO_MS
        }
    }
}
