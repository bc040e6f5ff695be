import Foundation

/// The boxes to paint over, in CSS pixels, of which the page's picture is `width` wide.
struct Masks: Sendable {
    let documentId: String?
    let width: Double
    private(set) var boxes: [CGRect]

    /// The page doesn't know the host's secrets. It gives its texts, and scrubbing shows which of them hold one.
    init(of session: Session) async throws {
        let params = try session.withSecrets(["withTexts": .bool(!session.transport.secrets.isEmpty)])
        let result = try await session.read("masks", params).result
        let texts = try result.items("texts", Record.record)
        let holders = try texts.filter { try $0.required("text", Record.string).contains(Copies.redacted) } + [result]
        let bounds: [Bounds] = try holders.flatMap { try $0.items("boxes", Record.decoded, required: true) }
        documentId = result.documentId
        width = try result.required("width", Record.number)
        boxes = bounds.map { CGRect(x: $0.x, y: $0.y, width: $0.width, height: $0.height) }
        guard width >= 1 else { throw BridgeError.malformed("the viewport has no width") }
    }

    /// What moved meanwhile was somewhere between its two places.
    func until(_ later: Masks) throws -> Masks {
        guard (documentId, width) == (later.documentId, later.width) else {
            throw BridgeError(.navigated, "the page navigated or zoomed meanwhile")
        }
        let (before, after) = (Set(boxes.map(Self.edges)), Set(later.boxes.map(Self.edges)))
        let moved = (boxes + later.boxes).filter { before.contains(Self.edges($0)) != after.contains(Self.edges($0)) }
        var masks = self
        if let first = moved.first { masks.boxes.append(moved.reduce(first) { $0.union($1) }) }
        return masks
    }

    /// The boxes in a picture whose page fills `area`.
    func frames(in area: CGRect) -> [CGRect] {
        let scale = area.width / width
        return boxes.map {
            CGRect(
                x: area.minX + $0.minX * scale, y: area.minY + $0.minY * scale, width: $0.width * scale,
                height: $0.height * scale)
        }
    }

    private static func edges(_ box: CGRect) -> [CGFloat] { [box.minX, box.minY, box.maxX, box.maxY] }
}
