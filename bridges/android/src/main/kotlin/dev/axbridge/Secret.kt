package dev.axbridge

import dev.axbridge.core.webOriginOf

/** A value that can be filled only on these origins, such as `https://bank.example`. Nothing prints the value. */
public class Secret(internal val value: String, origins: Set<String>) {
    public val origins: List<String> =
        origins.map {
            webOriginOf(it) ?: throw badRequest("${excerpt(it)} is not an origin such as https://bank.example")
        }

    init {
        if (value.isEmpty() || origins.isEmpty()) throw badRequest("a secret needs a value and at least one origin")
    }

    override fun toString(): String = "Secret([redacted], origins=$origins)"
}
