enum JSON: Sendable, Hashable {
    case null
    case bool(Bool)
    case int(Int)
    case double(Double)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    var text: String? { if case .string(let text) = self { text } else { nil } }
    var record: Record? { if case .object(let fields) = self { Record(fields: fields) } else { nil } }

    /// Valid as JSON and as JavaScript, with nothing that can pass for a line break or a terminal command.
    var source: String {
        switch self {
        case .null: "null"
        case .bool(let value): String(value)
        case .int(let value): String(value)
        case .double(let value): String(value)
        case .string(let text): quoted(text)
        case .array(let items): "[\(items.map(\.source).joined(separator: ","))]"
        case .object(let fields): "{\(fields.map { "\(quoted($0)):\($1.source)" }.sorted().joined(separator: ","))}"
        }
    }
}

func quoted(_ text: String) -> String { "\"\(escaping(text, also: ["\"": "\\\"", "\\": "\\\\", "\n": "\\n"]))\"" }

/// Writes control characters and line separators as `\u0000`, but each key of `also` as its value.
func escaping(_ text: String, also: [Unicode.Scalar: String]) -> String {
    var output = ""
    for scalar in text.unicodeScalars {
        switch (also[scalar], scalar.value) {
        case (let written?, _): output += written
        case (_, 0..<0x20), (_, 0x7F...0x9F), (_, 0x2028...0x2029):
            output += "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()
        default: output.unicodeScalars.append(scalar)
        }
    }
    return output
}
