package dev.axbridge.core

import dev.axbridge.BridgeException
import dev.axbridge.badRequest
import dev.axbridge.excerpt

/** The wire's parameters of an action that enters text, and that text unless it is a named secret. */
internal class Entry(val params: Params, val text: String?)

/** A named secret gets into the parameters, or a tool's arguments, only on a page of one of its origins. */
internal suspend fun Session.entryIn(params: Params): Entry {
    val arguments = params["arguments"] as? Map<*, *>
    val given = arguments ?: params
    val name = given["secret"] ?: return Entry(params, given["text"] as? String)
    if (given["text"] != null) throw badRequest("give text or secret, not both")
    val secret = secrets.named(name)
    val origin = origin()
    if (origin !in secret.origins) {
        val here = origin?.let { excerpt(it) } ?: "another origin"
        throw BridgeException("origin_denied", "that secret is for ${secret.origins.joinToString()}, not for $here")
    }
    val entered = mapOf("secret" to null, "text" to secret.value)
    val replaced = if (arguments == null) entered else mapOf("arguments" to given + entered)
    return Entry(params + replaced + ("origins" to secret.origins), null)
}
