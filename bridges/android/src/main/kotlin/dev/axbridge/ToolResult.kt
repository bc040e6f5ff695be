package dev.axbridge

/** The answer to a model's tool call. Only `screenshot` has a [png]. */
public class ToolResult
internal constructor(public val text: String, public val isError: Boolean = false, public val png: ByteArray? = null) {
    override fun toString(): String = "<ToolResult ${excerpt(text)}>"
}
