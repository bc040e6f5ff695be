import Foundation

// Puts a frame's nodes and lines under its element's.

extension Node {
    func path(to ref: String?) -> [Int]? {
        if ref != nil, self.ref == ref { return [] }
        for (index, child) in children.enumerated() {
            if let rest = child.path(to: ref) { return [index] + rest }
        }
        return nil
    }

    subscript(path: ArraySlice<Int>) -> Node {
        get { path.first.map { children[$0][path.dropFirst()] } ?? self }
        set { if let index = path.first { children[index][path.dropFirst()] = newValue } else { self = newValue } }
    }

    /// A frame's element without its children: with the origin that the platform gave, or the reason why it is empty.
    func marked(as frame: Document) throws -> Node {
        var fields = wire
        fields["unavailable"] = frame.trouble?.json
        fields["origin"] = frame.trouble == nil ? frame.origin.json : nil
        return try Node(Record(fields: fields, documentId: documentId))
    }

    mutating func graft(_ frame: Document, children: [Node]) throws {
        guard let path = path(to: frame.slot?.ref) else { return }
        var element = try self[path[...]].marked(as: frame)
        element.children = children
        self[path[...]] = element
    }
}

extension Change {
    init(_ op: Op, at path: [Int], node: Node, in documentId: String?) throws {
        let fields = ["op": op.rawValue.json, "path": path.json, "node": node.json]
        try self.init(Record(fields: fields, documentId: documentId))
    }
}

extension [Change] {
    /// A frame's changes as changes of the joined tree. Its element stands for its root.
    func moved(under path: [Int], in documentId: String?) throws -> [Change] {
        try filter { !$0.path.isEmpty }.map { try Change($0.op, at: path + $0.path, node: $0.node, in: documentId) }
    }
}

extension Document {
    /// A frame may speak only for its own elements.
    func checkOwn(_ nodes: [Node]) throws {
        guard slot != nil else { return }
        for node in nodes.flatMap({ $0.walk() }) where node.origin != nil || node.ref.map(owns) == false {
            throw BridgeError.malformed("it has a node of another document")
        }
    }

    /// The parent's text, with this frame's line marked and `inner` below it.
    func graft(into text: String, lines inner: String = "") -> String {
        var lines = text.components(separatedBy: "\n")
        guard let (index, lead) = ownLine(among: lines), let head = slot?.line else { return text }
        var rest = String(lines[index].dropFirst(lead.count + head.count))
        if let foreign = rest.range(of: " unavailable=cross-origin") {
            rest.replaceSubrange(foreign, with: trouble.map { " unavailable=\($0)" } ?? " origin=\(origin)")
        }
        // However a frame indents its lines, they stay under its element.
        let given = inner.components(separatedBy: "\n").filter { !$0.isEmpty }
        let indent = given.first.map(indentOf) ?? 0
        let below = given.map { lead + " " + $0.dropFirst(min(indent, indentOf($0))) }
        lines.replaceSubrange(index...index, with: [lead + head + rest] + below)
        return lines.joined(separator: "\n")
    }

    /// This frame's line and those below it, each with `sign` in place of the element's indent.
    func subtreeLines(in text: String, sign: String) -> String {
        let lines = text.components(separatedBy: "\n")
        guard let (index, lead) = ownLine(among: lines) else { return "" }
        let below = lines[(index + 1)...].prefix { indentOf($0) > lead.count }
        return ([lines[index]] + below).map { sign + $0.dropFirst(lead.count) }.joined(separator: "\n")
    }

    /// Page text is quoted, so it can't pass for the start of a line.
    private func ownLine(among lines: [String]) -> (index: Int, lead: String)? {
        guard let head = slot?.line, !head.isEmpty else { return nil }
        for (index, line) in lines.enumerated() {
            let lead = line.prefix { "+~ ".contains($0) }
            if line.dropFirst(lead.count).hasPrefix(head + " ") { return (index, String(lead)) }
        }
        return nil
    }
}

extension Params {
    var withoutJoints: Params { filter { !["frames", "spent"].contains($0.key) } }

    /// Edits the object under `key`, if there is one.
    mutating func edit(_ key: String, _ change: (inout Params) -> Void) {
        guard var inner = self[key]?.record?.fields else { return }
        change(&inner)
        self[key] = .object(inner)
    }
}

extension JSON {
    /// A count that a page gave, cut to a size that can be added to others.
    var count: Int? { if case .int(let value) = self { min(max(value, 0), maxInteger) } else { nil } }
}

func joinedLines(_ texts: [String]) -> String { texts.filter { !$0.isEmpty }.joined(separator: "\n") }

private func indentOf(_ line: String) -> Int { line.prefix { $0 == " " }.count }
