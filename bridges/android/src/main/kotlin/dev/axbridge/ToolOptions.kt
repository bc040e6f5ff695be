package dev.axbridge

import java.util.function.Consumer
import java.util.function.Predicate

/** An action that a model has asked for, and that has not been done yet. */
public class Proposal internal constructor(
    public val tool: String,
    /** As JSON. */
    public val arguments: String,
    /** One line for a person, such as `click button "Pay"`. Its words come from the page. */
    public val summary: String,
    /** Of the document that holds the target or, for `navigate`, of the page to open. */
    public val url: String,
    /** `pay`, `delete`, `send`, `submit` or `confirm`, if the action looks like one of those. */
    public val guess: String?,
) {
    override fun toString(): String = "<Proposal ${excerpt(summary)}>"
}

/** Asks the app's user whether an action may be done. */
public fun interface Confirm {
    /** Runs on the main thread. The tool's call waits until [answer] is called, on any thread. */
    public fun ask(proposal: Proposal, answer: Consumer<Boolean>)
}

/** What the app's owner decides about a model's tools. */
public class ToolOptions() {
    public var profile: ToolProfile = ToolProfile.FULL

    /** It is asked before each action that [rule] picks. */
    public var confirm: Confirm? = null

    /** By default, the actions that have a [Proposal.guess]. It runs on the bridge's thread, and must not block. */
    public var rule: Predicate<Proposal> = Predicate { it.guess != null }

    /** Each action says what it would do, and does nothing. */
    public var dryRun: Boolean = false

    /** A call that leads to a new page answers with the start of that page. */
    public var firstScreen: Boolean = true

    public constructor(configure: ToolOptions.() -> Unit) : this() {
        configure()
    }
}
