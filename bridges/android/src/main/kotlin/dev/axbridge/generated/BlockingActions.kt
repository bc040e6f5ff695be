// Generated from protocol/ by `make generate`. Do not edit.
package dev.axbridge

/** The [Actions] as plain calls that wait. */
public sealed class BlockingActions {
    internal abstract fun <T> await(work: suspend AxBridge.() -> T): T

    /**
     * Taps a node.
     *
     * @param native Tap with the host's real input, so that the page sees trusted events.
     */
    @JvmOverloads
    public fun click(
        node: ActionTarget,
        native: Boolean = false,
    ): Outcome =
        await {
            click(
                node,
                native,
            )
        }

    /**
     * Taps a point, in CSS pixels of the top viewport.
     *
     * @param native Tap with the host's real input, so that the page sees trusted events.
     */
    @JvmOverloads
    public fun clickAt(
        x: Double,
        y: Double,
        native: Boolean = false,
    ): Outcome =
        await {
            clickAt(
                x,
                y,
                native,
            )
        }

    /** Replaces the content of a field or an editor, or sets a slider or a date. */
    public fun fill(
        node: ActionTarget,
        text: String,
    ): Outcome =
        await {
            fill(
                node,
                text,
            )
        }

    /** Adds keystrokes to what a field or an editor holds. */
    public fun type(
        node: ActionTarget,
        text: String,
    ): Outcome =
        await {
            type(
                node,
                text,
            )
        }

    /** Chooses options by label or by value. */
    public fun select(
        node: ActionTarget,
        vararg options: String,
    ): Outcome =
        await {
            select(
                node,
                *options,
            )
        }

    /** Sets a checkbox, a radio or a switch. */
    @JvmOverloads
    public fun check(
        node: ActionTarget,
        checked: Boolean = true,
    ): Outcome =
        await {
            check(
                node,
                checked,
            )
        }

    /** Presses a key such as `Enter` or `Shift+Tab` on a node or, with no node, on whatever has the focus. */
    public fun press(
        node: ActionTarget?,
        key: String,
    ): Outcome =
        await {
            press(
                node,
                key,
            )
        }

    /** Scrolls the page or a box. With a node and no distance, brings the node into view. */
    @JvmOverloads
    public fun scroll(
        node: ActionTarget? = null,
        dx: Double = 0.0,
        dy: Double = 0.0,
    ): Outcome =
        await {
            scroll(
                node,
                dx,
                dy,
            )
        }

    /** Moves the pointer onto a node. */
    public fun hover(
        node: ActionTarget,
    ): Outcome =
        await {
            hover(
                node,
            )
        }

    /** Drags a node onto a target, or by a distance. */
    @JvmOverloads
    public fun drag(
        source: ActionTarget,
        target: ActionTarget? = null,
        dx: Double = 0.0,
        dy: Double = 0.0,
    ): Outcome =
        await {
            drag(
                source,
                target,
                dx,
                dy,
            )
        }

    /** Holds a finger on a node. */
    @JvmOverloads
    public fun longPress(
        node: ActionTarget,
        durationMs: Int = 600,
    ): Outcome =
        await {
            longPress(
                node,
                durationMs,
            )
        }

    /** Taps a node twice. */
    public fun doubleClick(
        node: ActionTarget,
    ): Outcome =
        await {
            doubleClick(
                node,
            )
        }

    /**
     * Makes a quick stroke on a node or, with no node, in the middle of the screen.
     *
     * @param dx How far the finger moves to the right.
     * @param dy How far the finger moves down.
     */
    @JvmOverloads
    public fun swipe(
        node: ActionTarget? = null,
        dx: Double = 0.0,
        dy: Double = 0.0,
    ): Outcome =
        await {
            swipe(
                node,
                dx,
                dy,
            )
        }

    /**
     * Moves two fingers apart or together on a node.
     *
     * @param scale The last distance between the fingers, as a multiple of the first.
     */
    public fun pinch(
        node: ActionTarget,
        scale: Double,
    ): Outcome =
        await {
            pinch(
                node,
                scale,
            )
        }

    /**
     * Scrolls until a matching node exists and shows, in a virtual or an infinite list too, and gives that node.
     *
     * @param within The list or box to look in.
     */
    @JvmOverloads
    public fun scrollTo(
        role: String? = null,
        name: String? = null,
        text: String? = null,
        within: ActionTarget? = null,
    ): Node =
        await {
            scrollTo(
                role,
                name,
                text,
                within,
            )
        }

    /** Taps a file input, or the button that opens one, and chooses these files. */
    public fun upload(
        node: ActionTarget,
        files: List<UploadFile>,
    ): Outcome =
        await {
            upload(
                node,
                files,
            )
        }
}
