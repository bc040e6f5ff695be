package dev.axbridge.wire

import dev.axbridge.BridgeException
import dev.axbridge.Dispatched
import dev.axbridge.malformed

/** The `result` of any method's reply, Android's doubly encoded form included. An error reply is thrown. */
internal fun decodeResult(raw: String?): Record {
    if (raw != null && raw.length > MAX_REPLY_LENGTH) throw BridgeException("limit", LONG_REPLY)
    val value =
        raw?.let { parseJson(it.removePrefix("\ufeff")) }.let { if (it is String) parseJson(it) else it }
            ?: throw BridgeException(
                "no_reply",
                "the reply is null: JavaScript is off, or the page went away meanwhile",
            )
    val message = asRecord(value) ?: throw malformed("it is not an axbridge message")
    val version = message.need("v", Record::whole)
    if (version != WIRE_VERSION) {
        throw BridgeException("unsupported", "the reply has wire version $version, not $WIRE_VERSION")
    }
    if (message.need("ok", Record::flag)) return message.need("result", Record::record)
    val error = message.need("error", Record::record)
    val dispatched =
        when (error.text("dispatched")) {
            null -> null
            "yes" -> Dispatched.YES
            "no" -> Dispatched.NO
            else -> Dispatched.UNKNOWN
        }
    throw BridgeException(error.need("code", Record::text), error.need("message", Record::text), dispatched)
}

/** Without the keys that only serve to join frames. */
internal fun Record.withoutJoints(): Record = changed("frames" to null, "spent" to null)
