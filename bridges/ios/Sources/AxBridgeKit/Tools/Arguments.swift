import Foundation

private let maxLength = 1_000_000

/// A model's arguments, held to the part of JSON Schema that the tools use. A null counts as left out.
func readArguments(_ json: String, schema: Record) throws -> Record {
    func mistake(_ why: String) -> BridgeError { BridgeError(.badRequest, why) }
    guard json.utf16.count <= maxLength else { throw mistake("the arguments are longer than \(maxLength) characters") }
    let parsed: JSON? = json.allSatisfy(\.isWhitespace) ? JSON.null : try? JSONParser.parse(json)
    guard let object = parsed == JSON.null ? Record() : parsed?.record else { throw mistake("the arguments must be one JSON object") }
    let given = object.fields.filter { $0.value != .null }
    let properties = try schema.required("properties", Record.record)
    for (key, value) in given.sorted(by: { $0.key < $1.key }) {
        guard let property = try properties.record(key) else {
            let known = properties.fields.keys.sorted().joined(separator: ", ")
            throw mistake("\(excerpt(key)) is no argument; it takes: \(known.isEmpty ? "none" : known)")
        }
        if let wanted = try unmet(value, property) { throw mistake("\(key) must be \(wanted)") }
    }
    let required = try schema.list("required")?.compactMap(\.text) ?? []
    if let missing = required.first(where: { given[$0] == nil }) { throw mistake("\(missing) is required") }
    return Record(fields: given)
}

/// What the value should have been, if it is not.
private func unmet(_ value: JSON, _ schema: Record) throws -> String? {
    let type = try schema.required("type", Record.string)
    switch (type, value) {
    case ("boolean", .bool):
        return nil
    case ("string", .string(let text)):
        if let choices = try schema.list("enum"), !choices.contains(value) {
            return "one of: \(choices.compactMap(\.text).joined(separator: ", "))"
        }
        // `$` alone would let a final line break through.
        guard let pattern = try schema.string("pattern") else { return nil }
        return text.range(of: pattern + #"\z"#, options: .regularExpression) == nil ? "a match for \(pattern)" : nil
    case ("number", .int(let whole)), ("integer", .int(let whole)):
        return try unmetRange(Double(whole), schema)
    case (_, .double(let number)) where type == "number" || type == "integer" && number == number.rounded():
        return try unmetRange(number, schema)
    case ("array", .array(let items)):
        let each = try schema.required("items", Record.record)
        return try items.compactMap { try unmet($0, each) }.first.map { "a list of items \($0)" }
    default:
        return "of type \(type)"
    }
}

private func unmetRange(_ number: Double, _ schema: Record) throws -> String? {
    if let least = try schema.number("minimum"), number < least { return "\(plain(least)) or more" }
    if let most = try schema.number("maximum"), number > most { return "\(plain(most)) or less" }
    return nil
}
