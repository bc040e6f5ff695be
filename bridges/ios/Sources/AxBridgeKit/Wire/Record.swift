/// A message of the protocol. Its decoding is generated.
protocol Decoded {
    init(_ wire: Record) throws
    /// The rules that the types of its keys don't express.
    func validate(_ wire: Record) throws
}

extension Decoded {
    func validate(_ wire: Record) throws {}
}

/// An untrusted JSON object. A missing key is nil, a key of the wrong type is an error, and unknown keys are ignored.
struct Record: Sendable {
    typealias Reader<Value> = (Record) -> (String) throws -> Value?

    var fields: Params = [:]
    /// The document that it came from. The objects inside it inherit this.
    var documentId: String?

    func string(_ key: String) throws -> String? {
        try read(key, "a string", \.text)
    }

    func bool(_ key: String) throws -> Bool? {
        try read(key, "a boolean") { if case .bool(let value) = $0 { value } else { nil } }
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

    func choice<Choice: RawRepresentable<String>>(_ key: String) throws -> Choice? {
        try read(key, "one of its known words") { $0.text.flatMap(Choice.init(rawValue:)) }
    }

    func record(_ key: String) throws -> Record? {
        try read(key, "an object", \.record).map { Record(fields: $0.fields, documentId: documentId) }
    }

    func decoded<Value: Decoded>(_ key: String) throws -> Value? {
        try record(key).map(Value.init)
    }

    func strings(_ key: String) throws -> [String: String]? {
        try record(key).map { inner in try inner.fields.keys.reduce(into: [:]) { $0[$1] = try inner.string($1) } }
    }

    /// A missing list is empty, unless it is required.
    func items<Value>(_ key: String, _ reader: Reader<Value>, required isRequired: Bool = false) throws -> [Value] {
        let items = try isRequired ? required(key, Record.list) : list(key) ?? []
        let name = "an item of \(key)"
        return try items.map { try Record(fields: [name: $0], documentId: documentId).required(name, reader) }
    }

    func required<Value>(_ key: String, _ reader: Reader<Value>) throws -> Value {
        guard let value = try reader(self)(key) else { throw BridgeError.malformed("\(key) is missing") }
        return value
    }

    private func list(_ key: String) throws -> [JSON]? {
        try read(key, "a list") { if case .array(let value) = $0 { value } else { nil } }
    }

    private func read<Value>(_ key: String, _ kind: String, _ unwrap: (JSON) -> Value?) throws -> Value? {
        guard let json = fields[key] else { return nil }
        guard let value = unwrap(json) else { throw BridgeError.malformed("\(excerpt(key)) is not \(kind)") }
        return value
    }
}
