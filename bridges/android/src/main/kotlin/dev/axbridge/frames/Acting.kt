package dev.axbridge.frames

import dev.axbridge.BridgeException
import dev.axbridge.Dispatched
import dev.axbridge.core.Actor
import dev.axbridge.core.Params
import dev.axbridge.core.Session
import dev.axbridge.core.StartedAction
import dev.axbridge.core.dispatched
import dev.axbridge.wire.Record

/** Acts in whichever document holds the target, and follows the action in all the others. */
internal class Acting(private val session: Session, private val actor: Actor) {
    /** Runs any action of the wire, or an action's tool. No document but the target's is sent its parameters. */
    suspend fun act(method: String, maxTokens: Int? = null, makeParams: () -> Params): Record {
        val params = dispatched(Dispatched.NO, makeParams)
        return actor.inTurn {
            if (!session.joins) return@inTurn actor.dispatch(method, params, maxTokens)
            val party = dispatched(Dispatched.NO) { gather(method, params) }
            party.resumable { party.act(method, params, maxTokens) }
        }
    }

    private suspend fun gather(method: String, params: Params): Party {
        val top = Document(session)
        val given = argumentsOf(params)
        val ref = addressee(params)
        val target = given["ref"] ?: given["within"] ?: ref
        if (ref != null && "preview" !in params) approach(ownerOf(ref, documents(top)), mapOf("ref" to target))
        val aim = when {
            "x" in given && ref == null -> mapOf("x" to given["x"], "y" to given["y"])
            (if (method == "tool") params["name"] else method) == "press" -> mapOf("focus" to (given["ref"] == null))
            else -> emptyMap()
        }
        val everyone = documents(top, aim)
        val doer = everyone.filterIsInstance<Frame>().fold(ref?.let { ownerOf(it, everyone) } ?: top) { found, frame ->
            if (frame.parent === found && frame.slot.isTarget) frame else found
        }
        val company = (everyone - doer).mapNotNull { each -> each.attempt { each to accompany(each) } }
        return Party(doer, company.toMap(), everyone.map { it.session.documentId }.toSet())
    }

    /** From the inside out, each document scrolls to the point, and checks that a finger would reach its frame. */
    private suspend fun approach(document: Document, params: Params) {
        val reached = actor.settle(actor.watch(params, document.session, "approach"), session.limitMs)
        if (document !is Frame) return
        val point = reached.need("point", Record::record)
        val through = listOf("x", "y").associateWith { point.need(it, Record::number) }
        approach(document.parent, mapOf("ref" to document.slot.ref, "through" to through))
    }

    private suspend fun accompany(document: Document, isNew: Boolean = false) =
        actor.watch(mapOf("isNew" to isNew), document.session, "accompany")

    /** The documents that take part in one action. [known] has the ids of those that were there before it. */
    private inner class Party(val doer: Document, val company: Map<Document, StartedAction>, val known: Set<String?>) {
        private val started = StartedAction(null, doer.session)

        suspend fun act(method: String, params: Params, maxTokens: Int?): Record {
            val first = unlessGone { actor.dispatch(method, params, maxTokens, doer.session, hold = true) }
            // The runtime refused a tool's arguments.
            if (first != null && "done" !in first) return first
            return conclude(maxTokens) {
                if (first == null || first.flag("done") == true) first else settleOwn(maxTokens)
            }
        }

        /** After a dialog in any of the documents, `handleDialog` gives the outcome of them all. */
        suspend fun resumable(work: suspend () -> Record): Record =
            try {
                work()
            } catch (error: BridgeException) {
                if (error.code == "dialog_open" && error.dispatched != Dispatched.NO) {
                    actor.interrupted = { maxTokens -> resumable { resume(maxTokens) } }
                }
                throw error
            }

        private suspend fun resume(maxTokens: Int?): Record {
            val first = dispatched(Dispatched.YES) { settleOwn(maxTokens, hold = true) }
            return conclude(maxTokens) { first?.let { settleOwn(maxTokens) } }
        }

        /** Messages go back and forth, so each document is let go only after each other one has been at rest. */
        private suspend fun conclude(maxTokens: Int?, own: suspend () -> Record?): Record = dispatched(Dispatched.YES) {
            for ((document, watching) in company) {
                document.attempt { actor.settle(watching, session.limitMs, maxTokens, hold = true) }
            }
            val outcomes = LinkedHashMap<Document, Record>()
            suspend fun follow(document: Document, watching: suspend () -> StartedAction) = document.attempt {
                outcomes[document] = ownOutcome(document, actor.settle(watching(), session.limitMs, maxTokens))
            }

            own()?.let { outcomes[doer] = ownOutcome(doer, it) }
            for ((document, watching) in company) follow(document) { watching }
            // A frame that has navigated is read as a new one.
            for (frame in documents(Document(session)).drop(1).filter { it.session.documentId !in known }) {
                outcomes.keys.removeAll { it.prefix == frame.prefix }
                follow(frame) { accompany(frame, isNew = true) }
            }
            actor.ended(merged(doer, outcomes))
        }

        private suspend fun settleOwn(maxTokens: Int?, hold: Boolean = false) =
            unlessGone { actor.settle(started, session.limitMs, maxTokens, hold) }

        /** The action may end its frame's document, as a payment does. */
        private inline fun unlessGone(work: () -> Record): Record? =
            try {
                work()
            } catch (error: BridgeException) {
                if (error.code != "gone" || doer !is Frame || error.dispatched == Dispatched.NO) throw error
                null
            }
    }
}
