// Generated from protocol/ by `make generate`. Do not edit.
package dev.axbridge

import dev.axbridge.wire.Record
import dev.axbridge.wire.word
import dev.axbridge.wire.writeJson

/** none_observed is a success: the events arrived, and nothing visible followed. */
public enum class Effect {
    CHANGED,
    NAVIGATED,
    NONE_OBSERVED,
}

/** The value of `checked` or `pressed`. */
public enum class Tristate {
    OFF,
    ON,
    MIXED,
}

/** The properties of [Node] that are the wire's keys. */
public abstract class NodeFields internal constructor(wire: Record) {
    public val role: String = wire.need("role", Record::text)
    public val name: String = wire.text("name") ?: ""
    public val description: String = wire.text("description") ?: ""

    /** For a control with no name: its own text, or a word from its icon. */
    public val hint: String = wire.text("hint") ?: ""
    public val ref: String? = wire.text("ref")
    public val tag: String? = wire.text("tag")
    public val interactive: Boolean = wire.flag("interactive") ?: false
    public val focusable: Boolean = wire.flag("focusable") ?: false
    public val value: String = wire.text("value") ?: ""
    public val placeholder: String = wire.text("placeholder") ?: ""
    public val url: String? = wire.text("url")
    public val inputType: String? = wire.text("inputType")
    public val state: NodeState = wire.record("state")?.let { it.toNodeState() } ?: Record.EMPTY.toNodeState()
    public val bounds: Bounds? = wire.record("bounds")?.let { it.toBounds() }

    /** With includeAppearance: what an element of an SVG draws, such as circle. */
    public val shape: String? = wire.text("shape")

    /** With includeAppearance: the colour of its text or shape, as #rrggbb. */
    public val color: String? = wire.text("color")

    /** With includeAppearance: its background colour. */
    public val background: String? = wire.text("background")
    public val selector: String? = wire.text("selector")
    public val xpath: String? = wire.text("xpath")
    public val attributes: Map<String, String> = wire.map("attributes") ?: emptyMap()

    /** The element's data-wci-&#42; attributes, keyed without the prefix. */
    public val wci: Map<String, String> = wire.map("wci") ?: emptyMap()

    /** Why the subtree can't be read. */
    public val unavailable: String? = wire.text("unavailable")

    /** For a frame of another origin that the host has joined: that origin. */
    public val origin: String? = wire.text("origin")

    /** How many UTF-16 units were cut from this node's strings. */
    public val cut: Int = wire.count("cut") ?: 0

    /** With a shortened name: FNV-1a of the whole name. */
    public val nameHash: Long? = wire.whole("nameHash")
}

/** The properties of [Snapshot] that are the wire's keys. */
public abstract class SnapshotFields internal constructor(wire: Record) {
    public val url: String = wire.text("url") ?: ""
    public val title: String = wire.text("title") ?: ""
    public val documentId: String? = wire.text("documentId")
    public val nextRef: Int? = wire.count("nextRef")
    public val viewport: Viewport? = wire.record("viewport")?.let { it.toViewport() }
    public val text: String? = wire.text("text")
    public val cut: Cut = wire.record("cut")?.let { it.toCut() } ?: Record.EMPTY.toCut()
    public val nextCursor: String? = wire.text("nextCursor")
}

/** The properties of [Outcome] that are the wire's keys. */
public abstract class OutcomeFields internal constructor(wire: Record, documentId: String?) {
    /** none_observed is a success: the events arrived, and nothing visible followed. */
    public val effect: Effect = wire.choice("effect")
    public val url: String = wire.text("url") ?: ""

    /** The target, read back. It is missing if the target has gone. */
    public val node: Node? = wire.record("node")?.let { Node.from(it, documentId) }
    public val changes: List<Change> = wire.records("changes").map { Change(it, documentId) }

    /** The changes as lines for a model. */
    public val text: String = wire.text("text") ?: ""
    public val point: Point? = wire.record("point")?.let { it.toPoint() }
    public val scroll: ScrollPosition? = wire.record("scroll")?.let { it.toScrollPosition() }

    /** After fill or type: the field holds the text in its own format. */
    public val reformatted: Boolean = wire.flag("reformatted") ?: false

    /** After press: performed, prevented or not_performed. */
    public val defaultAction: String? = wire.text("defaultAction")

    /** False if the page was still changing at the limit. */
    public val quiet: Boolean = wire.flag("quiet") ?: false

    /** What the action started that had not finished. */
    public val pending: List<String> = wire.texts("pending") ?: emptyList()

    /** Texts that showed and went again, such as a toast's. */
    public val passed: List<String> = wire.texts("passed") ?: emptyList()

    /** The address of a new window. */
    public val opened: String? = wire.text("opened")

    /** The name of a downloaded file. */
    public val download: String? = wire.text("download")

    /** Exceptions, console errors and failed requests that the action caused. */
    public val errors: List<String> = wire.texts("errors") ?: emptyList()

    /** The action closed the new window that it ran in. */
    public val closed: Boolean = wire.flag("closed") ?: false

    /** How many changes were left out as the page's own doing. */
    public val unrelated: Int = wire.count("unrelated") ?: 0
}

/** One edit of a tree. Only an added node comes with its children. */
public class Change internal constructor(wire: Record, documentId: String?) {
    public enum class Op {
        ADD,
        REMOVE,
        UPDATE,
    }

    public val op: Op = wire.choice("op")

    /** Child indexes from the root. */
    public val path: List<Int> = wire.need("path", Record::counts)
    public val node: Node = Node.from(wire.need("node", Record::record), documentId, depth = path.size)

    init {
        if (path.isEmpty() && op != Op.UPDATE) throw malformed("can't ${op.word} the root")
    }

    /** The change as the wire writes it. */
    public fun toJson(): String = writeJson(mapOf("op" to op.word, "path" to path, "node" to node.toWire()))

    override fun toString(): String = "${op.word} $path $node"
}

/** The main content of a page, or one part of it. */
public class PageContent internal constructor(wire: Record) {
    /** Markdown. It is the page's untrusted text. */
    public val text: String = wire.need("text", Record::text)

    /** The document's title. */
    public val title: String = wire.text("title") ?: ""

    /** How many characters come after this part. */
    public val leftOut: Int = wire.need("leftOut", Record::count)

    /** The cursor for the next part. */
    public val nextCursor: String? = wire.text("nextCursor")
}

internal fun Record.toPageContent(): PageContent = PageContent(this)

/** A node's state. A key is left out when it is empty or false. */
public class NodeState internal constructor(wire: Record) {
    public val checked: Tristate = wire.tristate("checked") ?: Tristate.OFF
    public val pressed: Tristate = wire.tristate("pressed") ?: Tristate.OFF
    public val selected: Boolean = wire.flag("selected") ?: false
    public val expanded: Boolean = wire.flag("expanded") ?: false
    public val collapsed: Boolean = wire.flag("collapsed") ?: false
    public val disabled: Boolean = wire.flag("disabled") ?: false
    public val readonly: Boolean = wire.flag("readonly") ?: false
    public val required: Boolean = wire.flag("required") ?: false
    public val invalid: Boolean = wire.flag("invalid") ?: false
    public val focused: Boolean = wire.flag("focused") ?: false
    public val busy: Boolean = wire.flag("busy") ?: false
    public val modal: Boolean = wire.flag("modal") ?: false
    public val multiselectable: Boolean = wire.flag("multiselectable") ?: false
    public val filled: Boolean = wire.flag("filled") ?: false
    public val offscreen: Boolean = wire.flag("offscreen") ?: false
    public val scrollable: Boolean = wire.flag("scrollable") ?: false
    public val swipeable: Boolean = wire.flag("swipeable") ?: false
    public val clipped: Boolean = wire.flag("clipped") ?: false
    public val hidden: Boolean = wire.flag("hidden") ?: false
    public val current: String? = wire.word("current")
    public val haspopup: String? = wire.word("haspopup")
    public val live: String? = wire.text("live")
    public val sort: String? = wire.text("sort")
    public val orientation: String? = wire.text("orientation")
    public val level: Int? = wire.integer("level")
    public val column: Int? = wire.integer("column")
    public val colspan: Int? = wire.integer("colspan")
    public val rowspan: Int? = wire.integer("rowspan")
    public val valuemin: Double? = wire.number("valuemin")
    public val valuemax: Double? = wire.number("valuemax")
}

internal fun Record.toNodeState(): NodeState = NodeState(this)

/** A box, in CSS pixels of the top viewport. */
@ConsistentCopyVisibility
public data class Bounds
internal constructor(
    val x: Double,
    val y: Double,
    val width: Double,
    val height: Double,
)

internal fun Record.toBounds(): Bounds = let { wire ->
    Bounds(
        wire.need("x", Record::number),
        wire.need("y", Record::number),
        wire.need("width", Record::number),
        wire.need("height", Record::number),
    )
}

/** The screen, its place on the page and the page's size, in CSS pixels. */
@ConsistentCopyVisibility
public data class Viewport
internal constructor(
    val width: Double,
    val height: Double,
    val scrollX: Double,
    val scrollY: Double,
    val pageWidth: Double,
    val pageHeight: Double,
)

internal fun Record.toViewport(): Viewport = let { wire ->
    Viewport(
        wire.number("width") ?: 0.0,
        wire.number("height") ?: 0.0,
        wire.number("scrollX") ?: 0.0,
        wire.number("scrollY") ?: 0.0,
        wire.number("pageWidth") ?: 0.0,
        wire.number("pageHeight") ?: 0.0,
    )
}

/** What a snapshot leaves out. */
@ConsistentCopyVisibility
public data class Cut
internal constructor(
    val nodes: Int,
    val texts: Int,
    val flattened: Int,
    val summarized: Int,
)

internal fun Record.toCut(): Cut = let { wire ->
    Cut(
        wire.count("nodes") ?: 0,
        wire.count("texts") ?: 0,
        wire.count("flattened") ?: 0,
        wire.count("summarized") ?: 0,
    )
}

/** A point, in CSS pixels of the top viewport. */
@ConsistentCopyVisibility
public data class Point
internal constructor(
    val x: Double,
    val y: Double,
)

internal fun Record.toPoint(): Point = let { wire ->
    Point(
        wire.need("x", Record::number),
        wire.need("y", Record::number),
    )
}

/** How far a box is scrolled, and how far it can be. */
@ConsistentCopyVisibility
public data class ScrollPosition
internal constructor(
    val x: Double,
    val y: Double,
    val maxX: Double,
    val maxY: Double,
)

internal fun Record.toScrollPosition(): ScrollPosition = let { wire ->
    ScrollPosition(
        wire.need("x", Record::number),
        wire.need("y", Record::number),
        wire.need("maxX", Record::number),
        wire.need("maxY", Record::number),
    )
}
