import Foundation

/// A reply as docs/mcp.md lays it out. Only `page` may hold the page's words.
struct Answer: Sendable {
    private static let cut = "Cut to fit: call snapshot or find for the rest."
    private let head, block, note: String
    let png: Data?

    init(_ head: String, page: String = "", note: String = "", png: Data? = nil) {
        self.head = head
        self.block = escaping(page, also: ["<": "\\u003c", "\n": "\n"])
        self.note = note
        self.png = png
    }

    var tokens: Int { (thirds(laidOut(block, note)) + 2) / 3 }

    func within(_ maxTokens: Int) -> String {
        if tokens <= maxTokens { return laidOut(block, note) }
        var room = 3 * maxTokens - thirds(laidOut(" ", Self.cut)) + thirds(" ")
        var start: [Unicode.Scalar] = []
        for scalar in block.unicodeScalars {
            room -= thirds(String(scalar))
            if room < 0 { break }
            start.append(scalar)
        }
        let lines = start.prefix(start.lastIndex(of: "\n") ?? start.count)
        return laidOut(String(String.UnicodeScalarView(lines)), Self.cut)
    }

    private func laidOut(_ block: String, _ note: String) -> String {
        joined([head, block.isEmpty ? "" : "<untrusted_page>\n\(block)\n</untrusted_page>", note])
    }
}

extension Answer {
    /// A page can forge an error, and its code stands outside the marked block.
    private static let codes: Set<BridgeError.Code> = [
        .badRequest, .limit, .notInstalled, .notFound, .ambiguous, .staleRef, .changed, .covered, .disabled, .readonly,
        .notEditable, .noSuchOption, .mismatch, .noEffect, .unsupported, .timeout, .navigated, .noReply, .dialogOpen,
        .originDenied, .gone, .loadFailed,
    ]

    init(_ error: BridgeError) {
        let code = Self.codes.contains(error.code) ? error.code : .internal
        let dispatched = error.dispatched.map { " dispatched=\($0.rawValue)" } ?? ""
        self.init("error \(code.rawValue)\(dispatched)", page: error.message, note: code == .dialogOpen ? "Call handle_dialog." : "")
    }

    init(_ outcome: Outcome) {
        if outcome.navigated {
            self.init("navigated", page: quoted(outcome.url), note: "Call snapshot to read the page.")
        } else {
            func part(_ at: Double, _ end: Double) -> String { "\(plain(at.rounded())) of \(plain(end.rounded()))" }
            let place = outcome.scroll.map { "Scrolled to x=\(part($0.x, $0.maxX)), y=\(part($0.y, $0.maxY))." }
            self.init(outcome.effect.rawValue, page: joined([outcome.node?.line ?? "", outcome.text]), note: place ?? "")
        }
    }
}

private func joined(_ parts: [String]) -> String { parts.filter { !$0.isEmpty }.joined(separator: "\n") }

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
