// Generated from protocol/ by `make generate`. Do not edit.
package dev.axbridge.tools

internal const val DEFAULT_TOKENS = 4000
internal const val LEAST_TOKENS = 500
internal const val FIRST_SCREEN_TOKENS = 1200
internal const val LEAST_SCREEN_TOKENS = 150
internal const val MAX_STEPS = 10
internal const val REFS_MARK = "\"REFS\""
internal const val CUT_PHRASE = "Cut to fit: call snapshot or find for the rest."
internal const val DECLINED_PHRASE = "The user did not allow this. Don't try it another way."
internal const val ACCEPT_PHRASE = "accept the dialog"
internal const val DRY_RUN_PHRASE = "This is a dry run: nothing was done."
internal const val SCREEN_PHRASE = "For x and y, the picture is WIDTH CSS pixels wide."
internal const val BAD_BATCH_PHRASE = "Give steps alone: 1 to 10 objects, each with a tool of click, fill, select, check, press, scroll, swipe, upload, wait_for."
internal const val STOPPED_PHRASE = "The other steps were not run."
internal const val SHORTENED_PHRASE = "-- more changed: take a snapshot --"

internal val TOKEN = Regex(" ?[A-Za-z][a-z]{0,4}|[0-9]{1,3}| ?[!-/:-@\\[-`{-~]{1,2}\\n?|\\n| {1,8}")
internal val OFFERED_REF = Regex("\\n- [^\\n]*|\"[^\"\\\\\\n]*(?:\\\\.[^\"\\\\\\n]*)*\"| (e[0-9]+)(?![^ \\n])")

internal val READ_TOOLS: Set<String> = setOf("snapshot", "find", "read", "ground", "logs", "wait_for")
internal val ACTION_TOOLS: Set<String> = setOf("click", "fill", "select", "check", "press", "scroll", "swipe", "upload")
internal val STEP_TOOLS: Set<String> = setOf("click", "fill", "select", "check", "press", "scroll", "swipe", "upload", "wait_for")

internal val REPLY_HEADS: List<Regex> =
    listOf(
        Regex("snapshot"),
        Regex("read"),
        Regex("found( [0-9]+)?"),
        Regex("logs [0-9]+"),
        Regex("gone"),
        Regex("changed"),
        Regex("navigated"),
        Regex("none_observed"),
        Regex("error bad_request"),
        Regex("error timeout"),
        Regex("dry_run( (pay|delete|send|submit|confirm))?"),
    )

internal val REPLY_NOTES: List<Regex> =
    listOf(
        Regex("More: call (snapshot|read) again with the cursor above[.]"),
        Regex("More: narrow the search[.]"),
        Regex("More: these are the best[.] Reword the goal for others[.]"),
        Regex("Call snapshot to read the page[.]"),
        Regex("Scrolled to x=-?[0-9]+ of -?[0-9]+, y=-?[0-9]+ of -?[0-9]+[.]"),
    )

/** A call of a tool that the host runs, with its checked arguments. */
internal sealed class HostToolCall {
    class Navigate(given: Arguments) : HostToolCall() {
        init {
            given.only("url")
        }

        val url = given.required<String>("url", "string")
    }

    class Back(given: Arguments) : HostToolCall() {
        init {
            given.only()
        }
    }

    class HandleDialog(given: Arguments) : HostToolCall() {
        init {
            given.only("accept", "text")
        }

        val accept = given.required<Boolean>("accept", "boolean")

        val text = given.optional<String>("text", "string")
    }

    class Screenshot(given: Arguments) : HostToolCall() {
        init {
            given.only()
        }
    }

    companion object {
        fun of(name: String, given: Arguments): HostToolCall? =
            when (name) {
                "navigate" -> Navigate(given)
                "back" -> Back(given)
                "handle_dialog" -> HandleDialog(given)
                "screenshot" -> Screenshot(given)
                else -> null
            }
    }
}
