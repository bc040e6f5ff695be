"""States, from attributes."""

from __future__ import annotations

from ...basics.strings import number
from ..facts import CELLS, CHECKABLE, FIELDS, FLAG_STATES, RANGES, WORD_STATES, words
from ..item import Item
from ..value import raw_value, selected_options
from .spans import spans_of

State = dict[str, object]
_CAN_BE_DISABLED = words("button fieldset optgroup option") | FIELDS
_STATELESS = words("a div img li p span td tr ul")
_TOGGLES = words("checkbox radio")


def states_of(item: Item, role: str, interactive: bool) -> State:
    state: State = {}
    if item.tag in _STATELESS and not item.aria and not item.secret and not item.reading.has_disabled:
        return {**spans_of(item)} if role in CELLS else state
    if role == "heading" or (role == "treeitem" and item.aria):
        level = int(number(item.attr("aria-level")) or 0)
        usual = int(item.tag[1]) if item.tag in ("h1", "h2", "h3", "h4", "h5", "h6") else 2
        _set(state, "level", level if level > 0 else role == "heading" and usual)
    if not item.secret and (role in CHECKABLE or item.input_type in _TOGGLES):
        _set(state, "checked", _checked(item))
    if item.aria:
        _add_aria(state, item)
    _add_native(state, item, role)
    if role in RANGES:
        for end, usual in (("min", 0), ("max", 100)):
            limit = number(item.attr("aria-value" + end) or item.attr(end))
            if limit is not None or item.input_type == "range":
                state["value" + end] = usual if limit is None else limit
    elif role in CELLS:
        state.update(spans_of(item))
    if interactive or item.tag == "option":
        _set(state, "disabled", _is_disabled(item))
    if item.secret:
        _set(state, "filled", bool(raw_value(item)))
    return state


def _set(state: State, key: str, value: object) -> None:
    if value:
        state[key] = value


def _checked(item: Item) -> bool | str:
    if item.input_type in _TOGGLES:
        return "checked" in item.attrs
    word = item.word("aria-checked")
    return word if word == "mixed" else word == "true"


def _add_aria(state: State, item: Item) -> None:
    for key in FLAG_STATES:
        if item.word("aria-" + key) == "true":
            state[key] = True
    _set(state, "collapsed", item.word("aria-expanded") == "false")
    for key, known in WORD_STATES.items():
        if (word := item.word("aria-" + key)) not in ("", "false", "undefined"):
            _set(state, key, word if word in known else key not in ("live", "sort", "orientation"))


def _add_native(state: State, item: Item, role: str) -> None:
    if item.tag in FIELDS:
        _set(state, "readonly", "readonly" in item.attrs and item.tag != "select" and item.input_type not in _TOGGLES)
        _set(state, "required", "required" in item.attrs)
        _set(state, "multiselectable", item.tag == "select" and "multiple" in item.attrs)
    elif item.tag == "option":
        select = item.above(lambda above: above.tag == "select")
        _set(state, "selected", select is not None and item in selected_options(select))
    elif item.tag == "summary" and role == "button" and item.parent:
        state["expanded" if "open" in item.parent.attrs else "collapsed"] = True


def _is_disabled(item: Item) -> bool:
    native = item.tag in _CAN_BE_DISABLED
    if native and "disabled" in item.attrs:
        return True
    at: Item | None = item
    below = item
    while at:
        if at.aria and "aria-disabled" in at.attrs and at.word("aria-disabled") == "true":
            return True
        if (
            native
            and "disabled" in at.attrs
            and at.tag in ("fieldset", "optgroup", "select")
            and at.scope is item.scope
            and below.tag != "legend"
        ):
            return True
        below, at = at, at.parent
    return False
