// Generated from protocol/ by `make generate`. Do not edit.
package dev.axbridge

import dev.axbridge.core.*

/** The actions of an [AxBridge]. Each gives its result once the page has settled. */
public sealed class Actions {
    internal abstract suspend fun act(method: String, params: () -> Params): Outcome

    /**
     * Taps a node.
     *
     * @param native Tap with the host's real input, so that the page sees trusted events.
     */
    public suspend fun click(
        node: ActionTarget,
        native: Boolean = false,
    ): Outcome =
        act("click") {
            mapOf(
                "ref" to node.toTarget(),
                "native" to native,
            )
        }

    /**
     * Taps a point, in CSS pixels of the top viewport.
     *
     * @param native Tap with the host's real input, so that the page sees trusted events.
     */
    public suspend fun clickAt(
        x: Double,
        y: Double,
        native: Boolean = false,
    ): Outcome =
        act("clickAt") {
            mapOf(
                "x" to finite("x", x),
                "y" to finite("y", y),
                "native" to native,
            )
        }

    /** Replaces the content of a field or an editor, or sets a slider or a date. */
    public suspend fun fill(
        node: ActionTarget,
        text: String,
    ): Outcome =
        act("fill") {
            mapOf(
                "ref" to node.toTarget(),
                "text" to text,
            )
        }

    /** Adds keystrokes to what a field or an editor holds. */
    public suspend fun type(
        node: ActionTarget,
        text: String,
    ): Outcome =
        act("type") {
            mapOf(
                "ref" to node.toTarget(),
                "text" to text,
            )
        }

    /** Chooses options by label or by value. */
    public suspend fun select(
        node: ActionTarget,
        vararg options: String,
    ): Outcome =
        act("select") {
            mapOf(
                "ref" to node.toTarget(),
                "options" to options.toList(),
            )
        }

    /** Sets a checkbox, a radio or a switch. */
    public suspend fun check(
        node: ActionTarget,
        checked: Boolean = true,
    ): Outcome =
        act("check") {
            mapOf(
                "ref" to node.toTarget(),
                "checked" to checked,
            )
        }

    /** Presses a key such as `Enter` or `Shift+Tab` on a node or, with no node, on whatever has the focus. */
    public suspend fun press(
        node: ActionTarget?,
        key: String,
    ): Outcome =
        act("press") {
            mapOf(
                "ref" to node?.let { it.toTarget() },
                "key" to key,
            )
        }

    /** Scrolls the page or a box. With a node and no distance, brings the node into view. */
    public suspend fun scroll(
        node: ActionTarget? = null,
        dx: Double = 0.0,
        dy: Double = 0.0,
    ): Outcome =
        act("scroll") {
            mapOf(
                "ref" to node?.let { it.toTarget() },
                "dx" to finite("dx", dx),
                "dy" to finite("dy", dy),
            )
        }

    /** Moves the pointer onto a node. */
    public suspend fun hover(
        node: ActionTarget,
    ): Outcome =
        act("hover") {
            mapOf(
                "ref" to node.toTarget(),
            )
        }

    /** Drags a node onto a target, or by a distance. */
    public suspend fun drag(
        source: ActionTarget,
        target: ActionTarget? = null,
        dx: Double = 0.0,
        dy: Double = 0.0,
    ): Outcome =
        act("drag") {
            mapOf(
                "ref" to source.toTarget(),
                "target" to target?.let { it.toTarget() },
                "dx" to finite("dx", dx),
                "dy" to finite("dy", dy),
            )
        }

    /** Holds a finger on a node. */
    public suspend fun longPress(
        node: ActionTarget,
        durationMs: Int = 600,
    ): Outcome =
        act("longPress") {
            mapOf(
                "ref" to node.toTarget(),
                "durationMs" to atLeast(1, "durationMs", durationMs),
            )
        }

    /** Taps a node twice. */
    public suspend fun doubleClick(
        node: ActionTarget,
    ): Outcome =
        act("doubleClick") {
            mapOf(
                "ref" to node.toTarget(),
            )
        }

    /**
     * Makes a quick stroke on a node or, with no node, in the middle of the screen.
     *
     * @param dx How far the finger moves to the right.
     * @param dy How far the finger moves down.
     */
    public suspend fun swipe(
        node: ActionTarget? = null,
        dx: Double = 0.0,
        dy: Double = 0.0,
    ): Outcome =
        act("swipe") {
            mapOf(
                "ref" to node?.let { it.toTarget() },
                "dx" to finite("dx", dx),
                "dy" to finite("dy", dy),
            )
        }

    /**
     * Moves two fingers apart or together on a node.
     *
     * @param scale The last distance between the fingers, as a multiple of the first.
     */
    public suspend fun pinch(
        node: ActionTarget,
        scale: Double,
    ): Outcome =
        act("pinch") {
            mapOf(
                "ref" to node.toTarget(),
                "scale" to finite("scale", scale),
            )
        }

    /**
     * Scrolls until a matching node exists and shows, in a virtual or an infinite list too, and gives that node.
     *
     * @param within The list or box to look in.
     */
    public suspend fun scrollTo(
        role: String? = null,
        name: String? = null,
        text: String? = null,
        within: ActionTarget? = null,
    ): Node =
        act("scrollTo") {
            mapOf(
                "role" to role,
                "name" to name,
                "text" to text,
                "within" to within?.let { it.toTarget() },
            )
        }.needNode()

    /** Taps a file input, or the button that opens one, and chooses these files. */
    public suspend fun upload(
        node: ActionTarget,
        files: List<UploadFile>,
    ): Outcome =
        act("upload") {
            mapOf(
                "ref" to node.toTarget(),
                "files" to filesToWire(files),
            )
        }
}
