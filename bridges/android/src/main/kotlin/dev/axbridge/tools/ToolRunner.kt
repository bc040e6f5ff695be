package dev.axbridge.tools

import dev.axbridge.BridgeException
import dev.axbridge.Confirm
import dev.axbridge.Proposal
import dev.axbridge.ToolOptions
import dev.axbridge.ToolResult
import dev.axbridge.badRequest
import dev.axbridge.core.RETRY_MS
import dev.axbridge.core.Session
import dev.axbridge.excerpt
import dev.axbridge.wire.writeJson
import java.util.concurrent.CompletableFuture

private val BROWSING_TOOLS = setOf("navigate", "back", "handle_dialog")
private val QUOTED = Regex("\".*\"")

/** Runs a model's call: a batch step by step, each action past the owner's hook, and a new page's first screen. */
internal class ToolRunner(
    private val session: Session,
    private val single: SingleCalls,
    private val options: ToolOptions,
    maxTokens: Int,
) {
    private val budget = minOf(maxTokens, options.profile.maxTokens)

    suspend fun run(name: String, json: String): ToolResult =
        try {
            reply(name, json)
        } catch (error: BridgeException) {
            ToolReply.of(error)
        }.toResult(budget)

    private suspend fun reply(name: String, json: String): ToolReply {
        val known = options.profile.tools
        if (name !in known) throw badRequest("${excerpt(name)} is no tool; there are: ${known.joinToString()}")
        val arguments = Arguments.parse(json)
        val batch = if (name == "batch") Batch(arguments) else null
        val replies = batch?.run { tool, given -> step(tool, given) } ?: listOf(step(name, arguments))
        val reply = batch?.joined(replies, budget) ?: replies.last()
        return if (replies.last().head == "navigated" && options.firstScreen) withFirstScreen(reply) else reply
    }

    private suspend fun step(name: String, arguments: Arguments): ToolReply {
        val acts = name in ACTION_TOOLS
        if (options.dryRun && (acts || name == "wait_for")) {
            // What a model waits for would have come from an action.
            val reply = if (acts) preview(name, arguments) else ToolReply("dry_run")
            return if (reply.failed) reply else reply.copy(note = DRY_RUN_PHRASE)
        }
        val confirm = options.confirm?.takeIf { acts || name in BROWSING_TOOLS }
            ?: return single.call(name, arguments, budget)
        val preview = if (acts) preview(name, arguments) else browserPreview(name, arguments)
        if (preview.failed) return preview
        val proposal = Proposal(
            name,
            writeJson(arguments.values),
            preview.page.substringBefore('\n'),
            preview.page.substringAfter('\n', ""),
            preview.head.substringAfter(' ', "").ifEmpty { null },
        )
        val isAsked = options.rule.test(proposal)
        if (isAsked && !ask(confirm, proposal)) {
            return ToolReply("error declined dispatched=no", proposal.summary, DECLINED_PHRASE, failed = true)
        }
        return single.call(name, arguments, budget, mapOf("previewed" to true.takeIf { isAsked }))
    }

    /** A person has no time limit. The wait ends only with an answer, cancellation or the bridge. */
    private suspend fun ask(confirm: Confirm, proposal: Proposal): Boolean {
        val answer = CompletableFuture<Result<Boolean>>()
        session.host.deliver {
            runCatching { confirm.ask(proposal) { answer.complete(Result.success(it)) } }
                .onFailure { answer.complete(Result.failure(it)) }
        }
        while (!answer.isDone && session.transport.ended == null) session.pause(RETRY_MS)
        return answer.isDone && answer.get().getOrThrow()
    }

    /** The page is not sent a text until the action is allowed. */
    private suspend fun preview(name: String, arguments: Arguments): ToolReply {
        val blank = if (name == "fill") mapOf("text" to "", "secret" to null) else emptyMap()
        return single.call(name, Arguments(arguments.values + blank), budget, mapOf("preview" to true))
    }

    private suspend fun browserPreview(name: String, arguments: Arguments): ToolReply {
        if (name != "handle_dialog" || arguments.values["accept"] != true) {
            return ToolReply("dry_run", "$name\n${arguments.values["url"] as? String ?: ""}")
        }
        // A dialog's words come as the error of any read.
        val words = QUOTED.find(single.call("logs", Arguments.NONE, budget).page)?.value.orEmpty()
        return ToolReply("dry_run confirm", "$ACCEPT_PHRASE $words".trim())
    }

    private suspend fun withFirstScreen(reply: ToolReply): ToolReply {
        val room = minOf(budget - reply.cost, FIRST_SCREEN_TOKENS)
        if (room < LEAST_SCREEN_TOKENS) return reply
        val screen = single.call("snapshot", Arguments.NONE, room)
        return if (screen.failed) reply else reply.copy(page = "${reply.page}\n${screen.page}", note = screen.note)
    }
}
