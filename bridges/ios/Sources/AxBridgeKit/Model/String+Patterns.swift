import Foundation

extension String {
    /// Letter case aside.
    func matches(_ pattern: String) -> Bool {
        let whole = NSRange(location: 0, length: utf16.count)
        return (try? NSRegularExpression(pattern: pattern, options: .caseInsensitive))?
            .firstMatch(in: self, range: whole) != nil
    }

    func results(of pattern: String) -> [NSTextCheckingResult] {
        let whole = NSRange(location: 0, length: utf16.count)
        return (try? NSRegularExpression(pattern: pattern))?.matches(in: self, range: whole) ?? []
    }

    /// What the group holds in each match that it takes part in.
    func captures(of pattern: String, group: Int = 0) -> [String] {
        let units = NSString(string: self)
        return results(of: pattern).map { $0.range(at: group) }.filter { $0.location != NSNotFound }
            .map(units.substring(with:))
    }
}
