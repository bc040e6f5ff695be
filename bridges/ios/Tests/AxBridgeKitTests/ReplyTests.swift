import XCTest

@testable import AxBridgeKit

/// The replies in tests/replies, which the Python and Kotlin decoders read too.
final class ReplyTests: XCTestCase {
    func testSnapshots() throws {
        try eachCase(in: "cases.json", expecting: "snapshot") { item in
            let snapshot = try Snapshot(Reply(item.string("raw")))
            var found = fields(of: snapshot).filter {
                ["url", "title", "documentId", "nextRef", "nextCursor", "text"].contains($0.key)
            }
            if snapshot.text == nil { found["nodes"] = flattened(snapshot.tree, depth: 0) }
            let again = try Snapshot(Reply(envelope(snapshot.toJson())))
            XCTAssertEqual(again.text ?? again.tree.toJson(), snapshot.text ?? snapshot.tree.toJson())
            return found
        }
    }

    func testActionsAndObservers() throws {
        func message(_ wire: Record) throws -> [String: Any] {
            fields(of: try Message(wire)).filter { $0.key != "observerId" }
        }
        try eachCase(in: "live.json", expecting: "expect") { item in
            var reply = try Reply(item.string("raw"))
            let wire = reply.result
            switch item.string("kind") {
            case "message": return try message(wire)
            case "outcome": return fields(of: try Outcome(wire)).merging(["done": true]) { $1 }
            case "started":
                let id = try foundation((StartedAction(reply).id ?? .null).source)
                return [
                    "id": id, "point": fields(of: try Point(wire.required("point", Record.record)), keepsZero: true),
                ]
            default:
                let seq = try wire.required("seq", Record.int)
                guard let fresh = try wire.record("snapshot") else {
                    return ["seq": seq, "messages": try wire.items("messages", Record.record).map(message)]
                }
                reply.result = fresh
                return ["seq": seq, "tree": fields(of: try Snapshot(reply).tree)]
            }
        }
    }

    func testChanges() throws {
        try eachCase(in: "changes.json", expecting: "after") { item in
            guard
                case .object(let fields) = try JSONParser.parse(
                    canonical(["changes": item["changes"], "tree": item["tree"]]))
            else { return [:] }
            let wire = Record(fields: fields)
            var tree: Node = try wire.required("tree", Record.decoded)
            try tree.applyChanges(wire.items("changes", Record.decoded))
            return AxBridgeKitTests.fields(of: tree)
        }
    }

    func testAReplyCutAtAnyPointIsRefused() throws {
        let bytes = Array(try XCTUnwrap(cases(in: "cases.json")[0].string("raw")).utf8)
        for length in 0..<bytes.count {
            XCTAssertThrowsError(try Reply(String(decoding: bytes[..<length], as: UTF8.self))) {
                XCTAssertEqual(($0 as? BridgeError)?.code, .noReply)
            }
        }
    }

    func testAReplyPastTheSizeOrDepthLimitIsRefused() {
        for (unit, count) in [(" ", Reply.maxLength + 1), ("[", 1_000_000), ("{\"a\":", 1_000_000)] {
            XCTAssertThrowsError(try Reply(String(repeating: unit, count: count))) {
                XCTAssertEqual(($0 as? BridgeError)?.code, .limit)
            }
        }
    }

    func testOriginsAreNormalizedOrRefused() throws {
        let origins = try Origins(["HTTPS://Shop.Example:443/", "http://[::1]:8080", "file://"])
        try Origins(["null"]).check(XCTUnwrap(URL(string: "about:blank")))
        for url in ["https://shop.example/a", "http://[::1]:8080/", "file:///a"] {
            try origins.check(XCTUnwrap(URL(string: url)))
        }
        for url in [
            "http://shop.example", "https://shop.example:8443", "https://shop.example@other.example", "about:blank",
        ] {
            XCTAssertThrowsError(try origins.check(XCTUnwrap(URL(string: url))), url)
        }
        for bad in [[], ["shop.example"], ["https://*.example"], ["https://shop.example/cart"]] {
            XCTAssertThrowsError(try Origins(bad), "\(bad)")
        }
    }

    private func eachCase(in file: String, expecting key: String, decode: ([String: Any]) throws -> [String: Any])
        throws
    {
        let all = try cases(in: file)
        XCTAssertFalse(all.isEmpty)
        for item in all {
            let name = item.string("name") ?? ""
            do {
                let found = try canonical(decode(item))
                XCTAssertEqual(found, try item[key].map(canonical), name)
            } catch let error as BridgeError {
                XCTAssertEqual(error.code.rawValue, item.string("error"), "\(name): \(error)")
                XCTAssertEqual(error.dispatched?.rawValue, item.string("dispatched"), name)
            }
        }
    }
}

/// Written twice, so that 1 and 1.0 come out alike.
private func canonical(_ value: Any) throws -> String {
    func write(_ value: Any) throws -> String {
        String(decoding: try JSONSerialization.data(withJSONObject: value, options: .sortedKeys), as: UTF8.self)
    }
    return try write(foundation(write(value)))
}

private func flattened(_ node: Node, depth: Int) -> [[String: Any]] {
    var own = node
    own.children = []
    return [fields(of: own).merging(["depth": depth]) { $1 }]
        + node.children.flatMap { flattened($0, depth: depth + 1) }
}

/// A decoded value's properties in the wire's form: without those that are empty or false.
private func fields(of value: Any, keepsZero: Bool = false) -> [String: Any] {
    var found: [String: Any] = [:]
    for case (let key?, let item) in Mirror(reflecting: value).children
    where key != "wire" && !(value is Node && key == "documentId") {
        found[key] = plain(item, keepsZero: keepsZero || value is Change)
    }
    return found
}

private func plain(_ value: Any, keepsZero: Bool) -> Any? {
    let mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional { return mirror.children.first.flatMap { plain($0.value, keepsZero: true) } }
    switch value {
    case let text as String: return text.isEmpty ? nil : text
    case let flag as Bool where type(of: value) == Bool.self: return flag ? true : nil
    case let whole as Int: return whole == 0 && !keepsZero ? nil : whole
    case is Double: return value
    case let state as NodeState.Tristate: return state == .off ? nil : state == .on ? true : "mixed"
    case let word as any RawRepresentable: return word.rawValue
    case let strings as [String: String]: return strings.isEmpty ? nil : strings
    case let items as [Any]: return items.isEmpty && !keepsZero ? nil : items.map { plain($0, keepsZero: true) as Any }
    default:
        let inner = fields(of: value)
        return inner.isEmpty ? nil : inner
    }
}
