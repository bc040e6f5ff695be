package dev.axbridge

/** Whether an action's events reached the page. */
public enum class Dispatched {
    YES,
    NO,
    UNKNOWN,
}

/** A failure with a stable [code], such as `stale_ref`. [dispatched] is null for anything but an action. */
public class BridgeException
internal constructor(
    public val code: String,
    override val message: String,
    public val dispatched: Dispatched? = null,
    cause: Throwable? = null,
) : RuntimeException(message, cause) {
    override fun toString(): String = "BridgeException: $code: $message"

    internal fun orDispatched(answer: Dispatched): BridgeException =
        if (dispatched == null) BridgeException(code, message, answer, cause) else this
}

internal fun badRequest(why: String): BridgeException = BridgeException("bad_request", why)

internal fun malformed(why: String): BridgeException = BridgeException("no_reply", "the reply is malformed: $why")

/** Shows an untrusted text in a message: short, on one line, with no control characters. */
internal fun excerpt(text: String, limit: Int = 60): String {
    val kept = text.take(limit).dropLastWhile { it.isHighSurrogate() }
    val plain = kept.map { if (it.isISOControl() || it in "\u2028\u2029") ' ' else it }.joinToString("")
    return "\"$plain${if (kept.length < text.length) "…" else ""}\""
}
