import Foundation

/// Lays a reply out as docs/reference/tools.md describes. Only `page` may hold the page's words.
extension ToolReply {
    private static let longestToken = 8
    /// The last cut shortens only `page`, so a forged number in a head or a note must not use up the budget.
    private static let maxLineLength = 120

    init(head: String, page: String = "", note: String = "", failed: Bool = false) {
        self.init(head: head, page: page, note: note, failed: failed, surprise: "")
    }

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

    /// In tokens, estimated: the model's own tokenizer is not known.
    var cost: Int {
        let text = self.text
        let thirds = text.utf16.reduce(0) { $0 + ($1 < 0x80 ? 0 : $1 < 0x800 ? 3 : 5) }
        return text.results(of: ToolTable.tokenPattern).count + (thirds + 2) / 3
    }

    func result(within maxTokens: Int, png: Data? = nil) -> ToolResult {
        let isLong = page.unicodeScalars.count / Self.longestToken > maxTokens
        var reply = isLong ? cut(at: maxTokens * Self.longestToken) : self
        while !reply.page.isEmpty, case let cost = reply.cost, cost > maxTokens {
            reply = cut(at: reply.page.unicodeScalars.count * maxTokens / cost)
        }
        return ToolResult(text: reply.text, isError: failed, png: png)
    }

    /// The first line of `page`, and the others.
    var lines: (first: String, rest: String) {
        let first = page.unicodeScalars.prefix { $0 != "\n" }
        return (String(first), String(page.unicodeScalars[first.endIndex...].dropFirst()))
    }

    /// The whole lines within `length`, or failing that a part of the first.
    private func cut(at length: Int) -> ToolReply {
        let start = page.unicodeScalars.prefix(length)
        let kept = start[..<(start.lastIndex(of: "\n") ?? start.endIndex)]
        return ToolReply(head: head, page: String(kept), note: ToolTable.cutPhrase, failed: failed)
    }

    private var text: String {
        let block = escaping(page, also: ["<": "\\u003c", "\n": "\n"])
        let marked = block.isEmpty ? "" : "<untrusted_page>\n\(block)\n</untrusted_page>"
        return [head, marked, note].filter { !$0.isEmpty }.joined(separator: "\n")
    }
}
