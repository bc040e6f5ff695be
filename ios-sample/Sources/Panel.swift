import AxBridgeKit
import SwiftUI

/// The views under the page.
struct Panel: View {
    private enum Pane: String, CaseIterable {
        case tree, changes, reply
    }

    let state: PanelState
    let inspector: Inspector
    @State private var pane = Pane.tree
    @State private var chosen: Node?
    @State private var input = ""

    var body: some View {
        VStack(spacing: 6) {
            HStack {
                button(state.options.mode.rawValue, id: "mode") { inspector.nextMode() }
                button(state.options.format.rawValue, id: "format") { inspector.nextFormat() }
                button("Snapshot", id: "snapshot") { inspector.snapshot() }
                button("Logs", id: "logs") { inspector.logs() }
            }
            HStack {
                ForEach(Pane.allCases, id: \.self) { tab in
                    button(tab.rawValue.capitalized, id: "show_\(tab.rawValue)") { show(tab) }.opacity(
                        tab == pane ? 1 : 0.6)
                }
            }
            line(state.status).lineLimit(2).accessibilityIdentifier("ax_status")
            if let chosen { form(for: chosen) } else { content }
        }
        .padding(.horizontal)
    }

    @ViewBuilder private var content: some View {
        switch pane {
        case .tree:
            List(Array(state.rows.enumerated()), id: \.offset) { row($0.element) }
                .listStyle(.plain)
                .accessibilityIdentifier("ax_tree")
        case .changes:
            List(Array(state.changes.enumerated()), id: \.offset) { line($0.element) }
                .listStyle(.plain)
                .accessibilityIdentifier("ax_changes")
        case .reply:
            ReplyView(text: state.reply)
        }
    }

    @ViewBuilder private func row(_ row: Row) -> some View {
        if let node = row.node, let ref = node.ref {
            Button(action: { chosen = node }, label: { line(row.text) }).accessibilityIdentifier("ax_node_\(ref)")
        } else {
            line(row.text).opacity(0.6)
        }
    }

    private func form(for node: Node) -> some View {
        VStack {
            line(node.label).lineLimit(2)
            TextField("Text, option or key", text: $input).accessibilityIdentifier("ax_input")
            LazyVGrid(columns: Array(repeating: GridItem(.flexible()), count: 4)) {
                ForEach(Action.allCases, id: \.self) { action in
                    button(action.rawValue.capitalized, id: action.rawValue) {
                        inspector.act(action, on: node, text: input)
                        show(.tree)
                    }
                }
                button("Cancel", id: "cancel") { show(.tree) }
            }
            Spacer(minLength: 0)
        }
    }

    private func show(_ next: Pane) {
        pane = next
        chosen = nil
        input = ""
    }

    private func button(_ title: String, id: String, action: @escaping @MainActor () -> Void) -> some View {
        Button(action: action) { Text(verbatim: title).frame(maxWidth: .infinity, minHeight: 32) }
            .accessibilityIdentifier("ax_\(id)")
    }

    private func line(_ text: String) -> some View {
        Text(verbatim: text).font(.system(.caption, design: .monospaced)).frame(
            maxWidth: .infinity, alignment: .leading)
    }
}

/// A text view, because Appium can read the whole of its value.
private struct ReplyView: UIViewRepresentable {
    let text: String

    func makeUIView(context: Context) -> UITextView {
        let view = UITextView()
        view.isEditable = false
        view.font = .monospacedSystemFont(ofSize: 12, weight: .regular)
        view.accessibilityIdentifier = "ax_reply"
        return view
    }

    func updateUIView(_ view: UITextView, context: Context) {
        if view.text != text { view.text = text }
    }
}
