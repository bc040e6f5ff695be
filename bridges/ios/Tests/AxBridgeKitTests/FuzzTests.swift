import XCTest

@testable import AxBridgeKit

/// Seeded mutations of tests/replies. A decoder gives a result or a `BridgeError`; a trap would end the run.
final class FuzzTests: XCTestCase {
    private var random = SplitMix()

    func testWhatTheParserTakesItWritesBack() throws {
        let texts = try replies().map { Array($0.utf8) }
        let scraps = [
            "{", "}", "[", "]", ",", ":", "\"", "\\", "\\u", "\\ud800", "-", "0", "e999", ".", "\u{0}", "\u{FEFF}", "😀",
            "null",
        ]
        try fuzz {
            var bytes = pick(texts)
            for _ in 0...pick(0..<2) {
                let start = pick(0..<bytes.count + 1)
                bytes.replaceSubrange(start..<min(start + pick(0..<4), bytes.count), with: pick(scraps).utf8)
            }
            let text = String(decoding: bytes, as: UTF8.self)
            let value = try JSONParser.parse(text)
            XCTAssertEqual(try? JSONParser.parse(value.source), value, text)
        }
    }

    func testRepliesWithOddValues() throws {
        let values = try replies().compactMap { try? JSONParser.parse($0) }
        try fuzz {
            let reply = try Reply(mutated(pick(values)).source)
            let wire = reply.result
            let decoders: [() throws -> Any] = [
                { try Marks(Snapshot(reply)) as Any },
                { try Outcome(wire).node?.asTarget as Any },
                { try StartedAction(reply) },
                { try Message(wire) },
                { try wire.items("messages", Record.record).map(Message.init) },
            ]
            for decode in decoders { _ = try succeeds { _ = try decode() } }
        }
    }

    func testOddChanges() throws {
        let values = try cases(in: "changes.json").map {
            try JSONParser.parse(
                String(
                    decoding: JSONSerialization.data(
                        withJSONObject: $0.filter { ["tree", "changes"].contains($0.key) }), as: UTF8.self))
        }
        try fuzz {
            let wire = mutated(pick(values)).record ?? Record()
            var tree: Node = try wire.required("tree", Record.decoded)
            try tree.applyChanges(wire.items("changes", Record.decoded))
            XCTAssertEqual(try? tree.json.record.map(Node.init(_:)), tree)
        }
    }

    private func fuzz(_ attempt: () throws -> Void) throws {
        let rounds = 1500
        let taken = try (0..<rounds).filter { _ in try succeeds(attempt) }.count
        XCTAssert((rounds / 20..<rounds - rounds / 20).contains(taken), "the inputs are one-sided: \(taken) were taken")
    }

    private func succeeds(_ attempt: () throws -> Void) throws -> Bool {
        do {
            try attempt()
            return true
        } catch is BridgeError {
            return false
        }
    }

    private func replies() throws -> [String] {
        try (cases(in: "cases.json") + cases(in: "live.json")).compactMap { $0.string("raw") }
    }

    /// With one value somewhere inside dropped, or swapped for an odd one.
    private func mutated(_ value: JSON) -> JSON {
        switch value {
        case .object(var fields) where !fields.isEmpty && pick(0..<12) > 0:
            // Most of a reply lies under its containers.
            let keys = fields.keys.sorted().flatMap { Array(repeating: $0, count: fields[$0]?.record == nil ? 1 : 6) }
            let key = pick(keys)
            fields[key] = pick(0..<8) == 0 ? nil : fields[key].map(mutated)
            return .object(fields)
        case .array(var items) where !items.isEmpty && pick(0..<12) > 0:
            let index = pick(items.indices)
            items[index] = mutated(items[index])
            return .array(items)
        default:
            return pick([
                .null, .bool(true), .bool(false), .int(0), .int(1), .int(-1), .int(.max), .int(.min), .int(1 << 31),
                .double(0.5),
                .double(1e308), .double(-1e308), .string(""), .string("mixed"), .string("remove"), .string("\n\u{0}😀"),
                .array([]), .array([value, value]), .object([:]),
            ])
        }
    }

    private func pick<Items: Collection>(_ items: Items) -> Items.Element { items.randomElement(using: &random)! }
}

private struct SplitMix: RandomNumberGenerator {
    private var state: UInt64 = 1

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let once = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let twice = (once ^ (once >> 27)) &* 0x94D0_49BB_1331_11EB
        return twice ^ (twice >> 31)
    }
}
