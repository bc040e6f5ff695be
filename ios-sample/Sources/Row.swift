import AxBridgeKit
import Foundation

/// A line of the tree. It has a `node` if one can act on it.
struct Row {
    let text: String
    let node: Node?

    static func all(in snapshot: Snapshot) -> [Row] {
        guard let text = snapshot.text else { return outline(snapshot.tree, depth: 0) }
        let nodes = Dictionary(grouping: snapshot.nodes(), by: \.ref)
        return text.components(separatedBy: "\n").map { line in
            Row(text: line, node: ref(in: line).flatMap { nodes[$0]?.first })
        }
    }

    private static func outline(_ node: Node, depth: Int) -> [Row] {
        let row = Row(text: String(repeating: " ", count: depth) + node.label, node: node.ref == nil ? nil : node)
        return [row] + node.children.flatMap { outline($0, depth: depth + 1) }
    }

    /// Page text is quoted, and may look like a ref.
    private static func ref(in line: String) -> String? {
        line.replacingOccurrences(of: #"\\."#, with: "", options: .regularExpression)
            .replacingOccurrences(of: #""[^"]*""#, with: "", options: .regularExpression)
            .components(separatedBy: " ")
            .first { $0.range(of: "^e[0-9]+$", options: .regularExpression) != nil }
    }
}

extension Node {
    var label: String {
        let strings = [("", name), ("~", hint), ("value=", value)].filter { !$0.1.isEmpty }
        return ([role, ref].compactMap { $0 } + strings.map { $0.0 + $0.1.debugDescription }).joined(separator: " ")
    }
}
