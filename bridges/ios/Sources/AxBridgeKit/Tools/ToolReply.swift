import Foundation

/// Lays a reply out as docs/mcp.md describes. Only `page` may hold the page's words.
extension ToolReply {
    private static let cutNote = "Cut to fit: call snapshot or find for the rest."
    /// The last cut shortens only `page`, so a forged number in a head or a note must not use up the budget.
    private static let maxLineLength = 120

    /// A page can forge an error, and its code stands outside the marked block.
    init(_ error: BridgeError) {
        let code = BridgeError.Code.known.contains(error.code) ? error.code : .internal
        let dispatched = error.dispatched.map { " dispatched=\($0.rawValue)" } ?? ""
        let note = code == .dialogOpen ? "Call handle_dialog." : ""
        self.init(head: "error \(code.rawValue)\(dispatched)", page: error.message, note: note, failed: true)
    }

    /// A page can forge the runtime's reply too.
    func validate(_ wire: Record) throws {
        func fits(_ line: String, _ patterns: [String]) -> Bool {
            let whole = #"\A(?:\#(patterns.joined(separator: "|")))\z"#
            return line.utf8.count <= Self.maxLineLength && line.range(of: whole, options: .regularExpression) != nil
        }
        guard fits(head, Self.heads), note.isEmpty || fits(note, Self.notes) else {
            throw BridgeError.malformed("its head or its note is not one of the runtime's")
        }
    }

    func result(within maxTokens: Int) -> ToolResult {
        let block = escaping(page, also: ["<": "\\u003c", "\n": "\n"])
        let whole = laidOut(block, note)
        let text = thirds(whole) <= 3 * maxTokens ? whole : laidOut(start(of: block, within: maxTokens), Self.cutNote)
        return ToolResult(text: text, isError: failed, png: nil)
    }

    /// The whole lines that fit, or failing that a part of the first.
    private func start(of block: String, within maxTokens: Int) -> String {
        var room = 3 * maxTokens - thirds(laidOut(" ", Self.cutNote)) + thirds(" ")
        var start: [Unicode.Scalar] = []
        for scalar in block.unicodeScalars {
            room -= thirds(String(scalar))
            if room < 0 { break }
            start.append(scalar)
        }
        return String(String.UnicodeScalarView(start.prefix(start.lastIndex(of: "\n") ?? start.count)))
    }

    private func laidOut(_ block: String, _ note: String) -> String {
        let marked = block.isEmpty ? "" : "<untrusted_page>\n\(block)\n</untrusted_page>"
        return [head, marked, note].filter { !$0.isEmpty }.joined(separator: "\n")
    }
}

/// The estimated cost, in thirds of a token.
private func thirds(_ text: String) -> Int {
    text.utf16.reduce(0) { sum, unit in
        switch unit {
        case 0x20, 0x41...0x5A, 0x61...0x7A: sum + 1
        case ..<0x800: sum + 3
        default: sum + 6
        }
    }
}
