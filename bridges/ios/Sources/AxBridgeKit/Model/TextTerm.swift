import Foundation

/// A `String`, which matches a whole name or hint, or a pattern, which is searched for in it.
public protocol TextTerm {
    func isFound(in text: String) -> Bool
}

extension String: TextTerm {
    public func isFound(in text: String) -> Bool { self == text }
}

extension NSRegularExpression: TextTerm {
    public func isFound(in text: String) -> Bool {
        firstMatch(in: text, range: NSRange(text.startIndex..., in: text)) != nil
    }
}

@available(iOS 16, macOS 13, *)
extension Regex: TextTerm {
    public func isFound(in text: String) -> Bool { (try? firstMatch(in: text)) != nil }
}
