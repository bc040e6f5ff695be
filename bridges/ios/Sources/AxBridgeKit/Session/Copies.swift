import Foundation

/// Finds the copies of one value in a text. A port of the runtime's secrets/copies.ts.
struct Copies: Sendable {
    static let redacted = "[redacted]"
    private static let lengths = 3...10_000
    /// A longer value is followed in pieces.
    private static let piece = 64
    /// A copy that was shortened counts if this much of it is left.
    private static let cutHead = 4
    private static let context = 24
    private static let entities: [Unicode.Scalar: String] = [
        "&": "&amp;|", "<": "&lt;|", ">": "&gt;|", "\"": "&quot;|",
    ]
    private let patterns: [(value: String, pattern: NSRegularExpression)]

    init(of value: String) {
        let tidied = value.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        let digits = tidied.filter { !" -".contains($0) }
        let scalars = Array(
            (Self.isLongNumber(digits) ? digits : tidied).unicodeScalars.prefix(Self.lengths.upperBound))
        let ends = stride(from: Self.piece, to: scalars.count + Self.piece, by: Self.piece)
        patterns = ends.filter { _ in Self.lengths.contains(scalars.count) }.compactMap { end in
            let piece = String(String.UnicodeScalarView(scalars.prefix(end).suffix(Self.piece)))
            return Self.pattern(for: piece).map { (piece, $0) }
        }
    }

    func spans(in text: String, units: NSString) -> [NSRange] {
        patterns.flatMap { value, pattern in
            pattern.matches(in: text, range: NSRange(location: 0, length: units.length)).map(\.range)
                .filter { Self.isCopy(of: value, in: units, at: $0) }
        }
    }

    private static func isLongNumber(_ text: String) -> Bool { text.matches(#"^[0-9]{6,}\z"#) }

    /// As it is, escaped for HTML, and quoted or URL-encoded once or twice.
    private static func forms(of scalar: Unicode.Scalar) -> String {
        if scalar == " " { return #"(?:\s|\+|\\n|%(?:25)?(?:20|2B|0A|0D))+"# }
        let encoded = scalar.utf8.map { "%(?:25)?" + String(format: "%02X", $0) }.joined()
        let isPlain = scalar.isASCII && CharacterSet.alphanumerics.contains(scalar)
        let code = String(scalar.value, radix: 16)
        return isPlain ? String(scalar) : (entities[scalar] ?? "") + encoded + #"|\\{0,3}\x{\#(code)}"#
    }

    private static func pattern(for text: String) -> NSRegularExpression? {
        // Pages group a long number as they like.
        let gap = isLongNumber(text) ? #"(?:[\s+-]|%20)?"# : ""
        let parts = text.unicodeScalars.enumerated().map { index, scalar in
            "(?:\(index > 0 ? gap : "")(?:\(forms(of: scalar)))\(index < cutHead ? "" : "|[%0-9A-F ]{0,8}(?=…)"))"
        }
        // Case counts in a plain word, or "admin" would hide every "Admin".
        let options: NSRegularExpression.Options = text.matches(#"^[a-z]+\z"#) ? [] : .caseInsensitive
        return try? NSRegularExpression(pattern: parts.joined(), options: options)
    }

    private static func isCopy(of value: String, in text: NSString, at span: NSRange) -> Bool {
        let before = text.substring(with: NSRange(max(span.lowerBound - context, 0)..<span.lowerBound))
        let after = text.substring(with: NSRange(span.upperBound..<min(span.upperBound + context, text.length)))
        if value.matches(CopyRule.commonValue), !before.matches(CopyRule.cueBefore) { return false }
        let isJoined = before.matches(CopyRule.joinedBefore) || after.matches(CopyRule.joinedAfter)
        return !(value.matches(CopyRule.shortValue) && isJoined)
    }
}

extension [Copies] {
    /// Copies may overlap, so all are found before any is replaced.
    func hide(_ text: String) -> String {
        let units = NSString(string: text)
        var (hidden, done) = ("", 0)
        for span in flatMap({ $0.spans(in: text, units: units) }).sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if done == 0 || span.lowerBound > done {
                hidden += units.substring(with: NSRange(done..<span.lowerBound)) + Copies.redacted
            }
            done = Swift.max(done, span.upperBound)
        }
        return done == 0 ? text : hidden + units.substring(from: done)
    }
}
