/// The successful reply of any method. A page can forge it, so nothing in it is trusted.
struct Reply: Sendable {
    var result: Record
    var documentId: String? { result.documentId }
    let nextRef: Int?

    init(_ raw: String?) throws {
        guard let raw else { throw BridgeError(.noReply, "the script gave no string") }
        guard raw.utf16.count <= Self.maxLength else { throw BridgeError(.limit, Self.tooLong) }
        let wire = try Self.result(in: raw)
        result = Record(fields: wire.fields, documentId: try wire.string("documentId"))
        nextRef = try wire.int("nextRef")
        guard nextRef ?? 1 <= maxInteger else { throw BridgeError.malformed("nextRef is out of range") }
    }

    private static func result(in raw: String) throws -> Record {
        var json = try JSONParser.parse(raw)
        if case .string(let inner) = json { json = try JSONParser.parse(inner) }
        guard case .object(let fields) = json, case .int(let version) = fields["v"] else {
            throw BridgeError.malformed("it is not an axbridge message: \(excerpt(raw))")
        }
        guard version == wireVersion else {
            throw BridgeError(.unsupported, "the reply has wire version \(version), not \(wireVersion)")
        }
        let message = Record(fields: fields)
        if try message.bool("ok") == true { return try message.required("result", Record.record) }
        let error = try message.required("error", Record.record)
        throw try BridgeError(
            .init(rawValue: error.required("code", Record.string)), error.required("message", Record.string),
            dispatched: error.string("dispatched").map { .init(rawValue: $0) ?? .unknown })
    }
}
