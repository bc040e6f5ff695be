// Generated from protocol/ by `make generate`. Do not edit.
package dev.axbridge

import dev.axbridge.core.StateTerm

/** The keys of [NodeState] as [Terms]. For `current` and `haspopup`, "true" matches every kind, and "false" none. */
public sealed class StateTerms {
    public var checked: Tristate? = null
    public var pressed: Tristate? = null
    public var selected: Boolean? = null
    public var expanded: Boolean? = null
    public var collapsed: Boolean? = null
    public var disabled: Boolean? = null
    public var readonly: Boolean? = null
    public var required: Boolean? = null
    public var invalid: Boolean? = null
    public var focused: Boolean? = null
    public var busy: Boolean? = null
    public var modal: Boolean? = null
    public var multiselectable: Boolean? = null
    public var filled: Boolean? = null
    public var offscreen: Boolean? = null
    public var scrollable: Boolean? = null
    public var swipeable: Boolean? = null
    public var clipped: Boolean? = null
    public var hidden: Boolean? = null
    public var current: String? = null
    public var haspopup: String? = null
    public var live: String? = null
    public var sort: String? = null
    public var orientation: String? = null
    public var level: Int? = null
    public var column: Int? = null
    public var colspan: Int? = null
    public var rowspan: Int? = null
    public var valuemin: Double? = null
    public var valuemax: Double? = null

    internal fun states(): List<StateTerm> =
        listOfNotNull(
            checked?.let { StateTerm("checked", it, NodeState::checked) },
            pressed?.let { StateTerm("pressed", it, NodeState::pressed) },
            selected?.let { StateTerm("selected", it, NodeState::selected) },
            expanded?.let { StateTerm("expanded", it, NodeState::expanded) },
            collapsed?.let { StateTerm("collapsed", it, NodeState::collapsed) },
            disabled?.let { StateTerm("disabled", it, NodeState::disabled) },
            readonly?.let { StateTerm("readonly", it, NodeState::readonly) },
            required?.let { StateTerm("required", it, NodeState::required) },
            invalid?.let { StateTerm("invalid", it, NodeState::invalid) },
            focused?.let { StateTerm("focused", it, NodeState::focused) },
            busy?.let { StateTerm("busy", it, NodeState::busy) },
            modal?.let { StateTerm("modal", it, NodeState::modal) },
            multiselectable?.let { StateTerm("multiselectable", it, NodeState::multiselectable) },
            filled?.let { StateTerm("filled", it, NodeState::filled) },
            offscreen?.let { StateTerm("offscreen", it, NodeState::offscreen) },
            scrollable?.let { StateTerm("scrollable", it, NodeState::scrollable) },
            swipeable?.let { StateTerm("swipeable", it, NodeState::swipeable) },
            clipped?.let { StateTerm("clipped", it, NodeState::clipped) },
            hidden?.let { StateTerm("hidden", it, NodeState::hidden) },
            current?.let { StateTerm("current", it, NodeState::current, isWord = true) },
            haspopup?.let { StateTerm("haspopup", it, NodeState::haspopup, isWord = true) },
            live?.let { StateTerm("live", it, NodeState::live) },
            sort?.let { StateTerm("sort", it, NodeState::sort) },
            orientation?.let { StateTerm("orientation", it, NodeState::orientation) },
            level?.let { StateTerm("level", it, NodeState::level) },
            column?.let { StateTerm("column", it, NodeState::column) },
            colspan?.let { StateTerm("colspan", it, NodeState::colspan) },
            rowspan?.let { StateTerm("rowspan", it, NodeState::rowspan) },
            valuemin?.let { StateTerm("valuemin", it, NodeState::valuemin) },
            valuemax?.let { StateTerm("valuemax", it, NodeState::valuemax) },
        )
}
