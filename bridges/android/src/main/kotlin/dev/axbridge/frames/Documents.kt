package dev.axbridge.frames

import dev.axbridge.BridgeException
import dev.axbridge.core.Params
import dev.axbridge.core.Session
import dev.axbridge.excerpt
import dev.axbridge.wire.Record

private const val MAX_FRAMES = 16
private const val MAX_NESTING = 4
private const val IN_A_FRAME = "e0"

/** Where a frame of another origin is in its parent. */
internal class Slot(wire: Record) {
    val ref = wire.need("ref", Record::text)
    val prefix = wire.need("refPrefix", Record::text)
    val placement = wire.need("placement", Record::text)
    val place = wire.text("place").orEmpty()
    val line = wire.text("line").orEmpty()
    val path = wire.counts("path").orEmpty()
    val isTarget = wire.flag("isTarget") == true
}

internal fun slotsIn(result: Record): List<Slot> = result.records("frames").map(::Slot)

/** The top document, or a frame's. It is valid for one operation. */
internal open class Document(val session: Session) {
    open val prefix = "e"
    open val parents = emptyList<Document>()

    /** After the prefix, a 0 leads on into a further frame. */
    fun owns(ref: String): Boolean = ref.startsWith(prefix) && !ref.startsWith(prefix + "0")

    /** Null if it fails in a frame. */
    open suspend fun <T : Any> attempt(work: suspend () -> T): T? = work()
}

internal class Frame(session: Session, val parent: Document, val slot: Slot, val origin: String) : Document(session) {
    override val prefix = slot.prefix
    override val parents = parent.parents + parent

    /** The levels of the joined tree above its element. */
    val depth: Int = slot.path.size + ((parent as? Frame)?.depth ?: 0)

    /** The origin that the platform gave, or the reason why it could not be read. */
    var mark = Marking("origin", origin)
        private set

    /** A frame's trouble costs only its own subtree. A dialog or the bridge's end holds up the whole page. */
    override suspend fun <T : Any> attempt(work: suspend () -> T): T? =
        try {
            work()
        } catch (error: BridgeException) {
            session.transport.checkReady()
            mark = Marking("unavailable", mapOf("timeout" to "timeout", "limit" to "no-room")[error.code] ?: "no-reply")
            null
        }
}

/** The frames on a named origin, of those that a result lists. */
internal suspend fun framesIn(parent: Document, result: Record): List<Frame> {
    val slots = slotsIn(result).filter { it.prefix.startsWith(parent.prefix + "0") && parent.owns(it.ref) }
    if (slots.isEmpty() || parent.parents.size >= MAX_NESTING) return emptyList()
    val above = (parent.parents + parent).map { it.session.frame }
    val places = parent.session.findFrames().filterValues { it !in above }
    return slots.filter { it.place in places }.distinctBy(Slot::place).distinctBy(Slot::prefix).take(MAX_FRAMES).map {
        val found = places.getValue(it.place)
        Frame(parent.session.inside(found, it.prefix, it.placement), parent, it, found.origin)
    }
}

/** A document and the frames in it that answer, each before its own frames. [aim] is for the method `frames`. */
internal suspend fun documents(top: Document, aim: Params = emptyMap()): List<Document> {
    val frames = top.attempt { framesIn(top, top.session.read("frames", aim)) } ?: return emptyList()
    return listOf(top) + frames.flatMap { documents(it, aim) }
}

/** A tool's arguments, or any other call's own parameters. */
internal fun argumentsOf(params: Params): Map<*, *> = params["arguments"] as? Map<*, *> ?: params

/** The ref or the cursor that sends a call into a frame, if it has one. */
internal fun addressee(params: Params): String? =
    listOf("cursor", "ref", "within", "root")
        .map { argumentsOf(params)[it] }
        .mapNotNull { (if (it is Map<*, *>) it["ref"] else it) as? String }
        .find { it.startsWith(IN_A_FRAME) }

internal fun ownerOf(ref: String, among: List<Document>): Document =
    among.find { it.owns(ref) } ?: throw BridgeException(
        "stale_ref",
        "the frame of ${excerpt(ref)} has gone or does not answer. Take a new snapshot.",
    )
