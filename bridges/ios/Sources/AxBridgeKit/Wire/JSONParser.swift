/// Foundation's parsers refuse lone surrogates, blur booleans with numbers, and differ from one system to the next.
struct JSONParser {
    /// Two levels a node, and a few for the message around the tree.
    private static let maxDepth = 2 * maxNodeDepth + 8
    private let bytes: [UInt8]
    private var index = 0

    static func parse(_ text: String) throws -> JSON {
        var parser = JSONParser(bytes: Array(text.utf8))
        _ = parser.take("\u{FEFF}")
        let value = try parser.value(depth: 0)
        guard parser.peek() == nil else { throw parser.failure }
        return value
    }

    private var failure: BridgeError {
        .malformed(index < bytes.count ? "it is not JSON at byte \(index)" : "it is cut off after \(bytes.count) bytes")
    }

    private mutating func value(depth: Int) throws -> JSON {
        guard depth <= Self.maxDepth else { throw BridgeError.tooDeep }
        switch peek() {
        case UInt8(ascii: "\""): return .string(try string())
        case UInt8(ascii: "["):
            index += 1
            var items: [JSON] = []
            while try hasItem(before: "]", isFirst: items.isEmpty) { items.append(try value(depth: depth + 1)) }
            return .array(items)
        case UInt8(ascii: "{"):
            index += 1
            var fields: [String: JSON] = [:]
            while try hasItem(before: "}", isFirst: fields.isEmpty) {
                let key = try string()
                try expect(":")
                fields[key] = try value(depth: depth + 1)
            }
            return .object(fields)
        default:
            if take("true") { return .bool(true) }
            if take("false") { return .bool(false) }
            return take("null") ? .null : try number()
        }
    }

    private mutating func hasItem(before end: Unicode.Scalar, isFirst: Bool) throws -> Bool {
        if peek() == UInt8(ascii: end) {
            index += 1
            return false
        }
        if !isFirst { try expect(",") }
        return true
    }

    private mutating func number() throws -> JSON {
        let start = index
        _ = take("-")
        if !take("0") { try digits() }
        if take(".") { try digits() }
        if take("e") || take("E") {
            _ = take("+") || take("-")
            try digits()
        }
        let text = String(decoding: bytes[start..<index], as: UTF8.self)
        if let whole = Int(text) { return .int(whole) }
        guard let value = Double(text), value.isFinite else { throw BridgeError.malformed("a number is out of range") }
        return .double(value)
    }

    private mutating func digits() throws {
        let start = index
        while index < bytes.count, bytes[index] >= 0x30, bytes[index] <= 0x39 { index += 1 }
        if index == start { throw failure }
    }

    private mutating func string() throws -> String {
        try expect("\"")
        var text = ""
        while true {
            let start = index
            while index < bytes.count, bytes[index] >= 0x20, bytes[index] != 0x22, bytes[index] != 0x5C { index += 1 }
            text += String(decoding: bytes[start..<index], as: UTF8.self)
            if take("\"") { return text }
            // A run of escapes is decoded together, so that pairs join and a lone surrogate becomes U+FFFD.
            var units: [UInt16] = []
            while take("\\") { units.append(try escape()) }
            if units.isEmpty { throw failure }
            text += String(decoding: units, as: UTF16.self)
        }
    }

    private static let escapes = Dictionary(uniqueKeysWithValues: zip("\"\\/bfnrt".utf8, "\"\\/\u{8}\u{C}\n\r\t".utf16))

    private mutating func escape() throws -> UInt16 {
        if index < bytes.count, let unit = Self.escapes[bytes[index]] {
            index += 1
            return unit
        }
        guard take("u") else { throw failure }
        var unit: UInt16 = 0
        for _ in 0..<4 {
            guard index < bytes.count, let digit = Character(Unicode.Scalar(bytes[index])).hexDigitValue else {
                throw failure
            }
            unit = unit << 4 | UInt16(digit)
            index += 1
        }
        return unit
    }

    /// The next byte that is not white space.
    private mutating func peek() -> UInt8? {
        while index < bytes.count {
            switch bytes[index] {
            case 0x20, 0x09, 0x0A, 0x0D: index += 1
            default: return bytes[index]
            }
        }
        return nil
    }

    private mutating func expect(_ mark: Unicode.Scalar) throws {
        guard peek() == UInt8(ascii: mark) else { throw failure }
        index += 1
    }

    private mutating func take(_ word: String) -> Bool {
        guard bytes[index...].starts(with: word.utf8) else { return false }
        index += word.utf8.count
        return true
    }
}
