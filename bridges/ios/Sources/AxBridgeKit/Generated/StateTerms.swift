// Generated from protocol/ by `make generate`. Do not edit.

/// What `find` asks of a node's state, such as `[.checked(.on), .disabled(false), .level(2)]`.
public enum StateTerm: Sendable, Hashable {
    case checked(NodeState.Tristate)
    case pressed(NodeState.Tristate)
    case selected(Bool)
    case expanded(Bool)
    case collapsed(Bool)
    case disabled(Bool)
    case readonly(Bool)
    case required(Bool)
    case invalid(Bool)
    case focused(Bool)
    case busy(Bool)
    case modal(Bool)
    case multiselectable(Bool)
    case filled(Bool)
    case offscreen(Bool)
    case scrollable(Bool)
    case swipeable(Bool)
    case clipped(Bool)
    case hidden(Bool)
    case current(String)
    case haspopup(String)
    case live(String)
    case sort(String)
    case orientation(String)
    case level(Int)
    case column(Int)
    case colspan(Int)
    case rowspan(Int)
    case valuemin(Double)
    case valuemax(Double)

    func fits(_ state: NodeState) -> Bool {
        switch self {
        case .checked(let wanted): state.checked == wanted
        case .pressed(let wanted): state.pressed == wanted
        case .selected(let wanted): state.selected == wanted
        case .expanded(let wanted): state.expanded == wanted
        case .collapsed(let wanted): state.collapsed == wanted
        case .disabled(let wanted): state.disabled == wanted
        case .readonly(let wanted): state.readonly == wanted
        case .required(let wanted): state.required == wanted
        case .invalid(let wanted): state.invalid == wanted
        case .focused(let wanted): state.focused == wanted
        case .busy(let wanted): state.busy == wanted
        case .modal(let wanted): state.modal == wanted
        case .multiselectable(let wanted): state.multiselectable == wanted
        case .filled(let wanted): state.filled == wanted
        case .offscreen(let wanted): state.offscreen == wanted
        case .scrollable(let wanted): state.scrollable == wanted
        case .swipeable(let wanted): state.swipeable == wanted
        case .clipped(let wanted): state.clipped == wanted
        case .hidden(let wanted): state.hidden == wanted
        case .current(let wanted): state.current == wanted || (wanted == "true" && state.current != nil)
        case .haspopup(let wanted): state.haspopup == wanted || (wanted == "true" && state.haspopup != nil)
        case .live(let wanted): state.live == wanted
        case .sort(let wanted): state.sort == wanted
        case .orientation(let wanted): state.orientation == wanted
        case .level(let wanted): state.level == wanted
        case .column(let wanted): state.column == wanted
        case .colspan(let wanted): state.colspan == wanted
        case .rowspan(let wanted): state.rowspan == wanted
        case .valuemin(let wanted): state.valuemin == wanted
        case .valuemax(let wanted): state.valuemax == wanted
        }
    }
}
