/// An untrusted JSON object. A missing key is nil, a key of the wrong type is an error, and unknown keys are ignored.
struct Record: Sendable {
    var fields: [String: JSON] = [:]

    func string(_ key: String) throws -> String? {
        try read(key, "a string", \.text)
    }

    func flag(_ key: String) throws -> Bool {
        try read(key, "a boolean") { if case .bool(let value) = $0 { value } else { nil } } ?? false
    }

    func int(_ key: String) throws -> Int? {
        try read(key, "a whole number") { if case .int(let value) = $0 { value } else { nil } }
    }

    func number(_ key: String) throws -> Double? {
        if case .int(let value) = fields[key] { return Double(value) }
        return try read(key, "a number") { if case .double(let value) = $0 { value } else { nil } }
    }

    func id(_ key: String) throws -> JSON? {
        if case .int = fields[key] { return fields[key] }
        return try string(key).map(JSON.string)
    }

    func list(_ key: String) throws -> [JSON]? {
        try read(key, "a list") { if case .array(let value) = $0 { value } else { nil } }
    }

    func record(_ key: String) throws -> Record? {
        try read(key, "an object", \.record)
    }

    func records(_ key: String) throws -> [Record] {
        try (list(key) ?? []).map {
            guard let item = $0.record else { throw BridgeError.malformed("an item of \(key) is not an object") }
            return item
        }
    }

    func strings() throws -> [String: String] {
        try fields.keys.reduce(into: [:]) { $0[$1] = try string($1) }
    }

    func required<Value>(_ key: String, _ reader: (Record) -> (String) throws -> Value?) throws -> Value {
        guard let value = try reader(self)(key) else { throw BridgeError.malformed("\(key) is missing") }
        return value
    }

    private func read<Value>(_ key: String, _ kind: String, _ unwrap: (JSON) -> Value?) throws -> Value? {
        guard let json = fields[key] else { return nil }
        guard let value = unwrap(json) else { throw BridgeError.malformed("\(excerpt(key)) is not \(kind)") }
        return value
    }
}
