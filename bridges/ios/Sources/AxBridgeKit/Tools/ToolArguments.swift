/// A model's arguments. A null counts as left out. The runtime checks them, but for the tools that the host runs.
struct ToolArguments {
    private static let maxLength = 1_000_000
    let fields: Params
    var json: JSON { .object(fields) }

    init(_ json: String) throws {
        guard json.utf16.count <= Self.maxLength else {
            throw BridgeError(.badRequest, "the arguments are longer than \(Self.maxLength) characters")
        }
        let parsed: JSON? = json.allSatisfy(\.isWhitespace) ? JSON.null : try? JSONParser.parse(json)
        guard let object = parsed == JSON.null ? Record() : parsed?.record else {
            throw BridgeError(.badRequest, "the arguments must be one JSON object")
        }
        try self.init(object.fields)
    }

    init(_ given: Params) throws {
        // In a script, this key would set the object's prototype, where the runtime's checks don't look.
        guard given["__proto__"] == nil else { throw BridgeError(.badRequest, "\"__proto__\" is no argument") }
        fields = given.filter { $0.value != .null }
    }

    func allow(only names: [String]) throws {
        guard let unknown = fields.keys.filter({ !names.contains($0) }).min() else { return }
        let known = names.isEmpty ? "none" : names.joined(separator: ", ")
        throw BridgeError(.badRequest, "\(excerpt(unknown)) is no argument; it takes: \(known)")
    }

    func optional<Value>(_ name: String, _ type: String, _ reader: Record.Reader<Value>) throws -> Value? {
        do {
            return try reader(Record(fields: fields))(name)
        } catch {
            throw BridgeError(.badRequest, "\(name) must be of type \(type)")
        }
    }

    func required<Value>(_ name: String, _ type: String, _ reader: Record.Reader<Value>) throws -> Value {
        guard let value = try optional(name, type, reader) else {
            throw BridgeError(.badRequest, "\(name) is required")
        }
        return value
    }
}
