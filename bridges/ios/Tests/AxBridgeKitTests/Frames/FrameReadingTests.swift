#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    final class FrameReadingTests: XCTestCase {
        func testOnlyTheNamedOriginsJoinTheTree() async throws {
            for isolated in [true, false] {
                try await withCheckout(isolated: isolated) { shop in
                    let advert = shop.ads.frame("<button>Win</button>", title: "Advert")
                    try await shop.load("<h1>Checkout</h1>\(shop.pay.frame())\(advert)")
                    let wanted = [
                        #"heading "Checkout" level=1"#, #"iframe "Payment" e1 origin=\#(shop.pay.origin)"#,
                        #" textbox "Holder" e0111"#, #" button "Pay" e0112"#,
                        #"iframe "Advert" e2 unavailable=cross-origin"#,
                    ]
                    try await assertSame(shop.lines(), wanted)
                    let snapshot = try await shop.bridge.snapshot()
                    XCTAssertEqual(try snapshot.find(name: "Payment").children.flatMap { $0.walk() }.last?.ref, "e0112")
                    assertHas(snapshot.toJson(), #""counts":{"interactive":2,"nodes":\#(snapshot.nodes().count)}"#)
                    XCTAssertFalse(snapshot.toJson().contains("refPrefix"))
                    try await assertSame(shop.lines(.init(format: .text, root: "e0112")), [#"button "Pay" e0112"#])
                    try await assertSame(shop.bridge.waitFor(role: "button", name: "Pay")?.ref, "e0112")
                    await expectError(.timeout) {
                        try await shop.bridge.waitFor(text: "Holder", gone: true, timeout: 0)
                    }
                    let redacted = try await shop.bridge.snapshot(.init(redact: ["iframe"]))
                    XCTAssertEqual(redacted.findAll(name: "Holder"), [])
                }
            }
        }

        func testWhatIsNoOriginIsRefused() {
            for entry in ["*", "null", "file://", "pay.example", "https://pay.example/card"] {
                XCTAssertThrowsError(try Origins(["*"], frames: [entry])) { assertHas("\($0)", "in frameOrigins") }
            }
        }

        func testFramesAreFoundInFramesAndInShadowRootsUnlessTwoLookAlike() async throws {
            try await withCheckout { shop in
                @MainActor func shadow(_ body: String) -> String {
                    "<div><template shadowrootmode=open>\(body)</template></div>"
                }
                let inner = shop.pay.frame(shop.bank.frame("<button>Confirm</button>", title: "Bank"))
                try await shop.load(shop.page.server.frame(shadow(inner), title: "Own"))
                assertHas(try await shop.lines().last, #"   button "Confirm" e0"#)
                try await shop.load(shadow(shop.ads.frame("", title: "Advert") + shop.pay.frame()))
                let frames = try await shop.bridge.snapshot().findAll(role: "iframe")
                XCTAssertEqual(frames.map(\.unavailable), ["cross-origin", "cross-origin"])
            }
        }

        func testOneBudgetHoldsAndItsPagesMissNothing() async throws {
            try await withCheckout { shop in
                func buttons(_ word: String) -> String { (0..<20).map { "<button>\(word) \($0)</button>" }.joined() }
                try await shop.load(buttons("Top") + shop.pay.frame(buttons("Pay") + shop.bank.frame(buttons("Bank"))))
                for var options in [SnapshotOptions(format: .text, maxChars: 700), SnapshotOptions(maxNodes: 20)] {
                    var seen: Set<String> = []
                    for _ in 0..<60 {
                        let snapshot = try await shop.bridge.snapshot(options)
                        XCTAssertLessThanOrEqual(snapshot.nodes().count, options.maxNodes)
                        XCTAssertLessThanOrEqual(snapshot.text?.count ?? 0, 700)
                        seen.formUnion(snapshot.findAll(role: "button").map(\.name))
                        options.cursor = snapshot.nextCursor
                        if options.cursor == nil { break }
                    }
                    XCTAssertEqual(seen.count, 60)
                }
            }
        }

        func testAFrameThatDoesNotAnswerCostsOnlyItsSubtree() async throws {
            try await withCheckout { shop in
                try await shop.load("<button onclick='this.remove()'>Cancel</button>\(shop.pay.frame())")
                _ = try await shop.lines()
                shop.page.host.heldFromRelays = []
                shop.bridge.transport.relays.timeout = 0.2
                try await assertSame(shop.lines().last, #"iframe "Payment" e2 unavailable=timeout"#)
                try await assertSame(shop.bridge.click("e1").text, #"- button "Cancel" e1"#)
                shop.bridge.transport.relays.timeout = 30
                try await until { shop.page.host.heldFromRelays?.isEmpty == false }
                shop.page.host.releaseRelays()
                try await shop.bridge.waitFor(role: "button", name: "Pay")
            }
        }

        func testAModelPaysInAFrameWhoseOriginItMayNotOpen() async throws {
            try await withCheckout { shop in
                @MainActor func tool(_ name: String, _ arguments: String = "") async throws -> String {
                    let json = arguments.replacingOccurrences(of: "'", with: "\"")
                    return try await shop.bridge.runTool(name, arguments: json, maxTokens: 500).text
                }
                try await shop.load("<button>Pay later</button>\(shop.pay.frame())\(thanks)")
                assertHas(try await tool("snapshot"), " origin=\(shop.pay.origin)\n textbox \"Holder\" e0121\n")
                assertHas(try await tool("find", "{'role':'button'}"), "found 2\n")
                assertHas(try await tool("wait_for", "{'name':'Holder','role':'textbox'}"), "e0121")
                assertHas(try await tool("wait_for", "{'text':'Holder','gone':true,'timeout':0}"), "error timeout\n")
                try await assertSame(tool("wait_for", "{'text':'Never','gone':true}"), "gone")
                assertHas(try await tool("fill", "{'ref':'e0121','text':3}"), "error bad_request")
                assertHas(try await tool("fill", "{'ref':'e0121','text':'Kim'}"), #"value="Kim""#)
                let paid = try await tool("click", "{'ref':'e0122'}")
                XCTAssert(paid.hasPrefix("changed\n") && paid.contains(#"+ "Thanks, Kim""#), paid)
                assertHas(try await tool("navigate", "{'url':'\(shop.pay.add(""))'}"), "error origin_denied")

                try await shop.load(shop.pay.frame((0..<60).map { "<button>Plan \($0)</button>" }.joined()))
                var pages = [try await tool("snapshot")]
                while let rest = pages.last?.components(separatedBy: "cursor=").dropFirst().first, pages.count < 20 {
                    pages.append(try await tool("snapshot", "{'cursor':'\(rest.prefix { $0 != " " })'}"))
                }
                XCTAssertGreaterThan(pages.count, 1)
                for number in 0..<60 { assertHas(pages.joined(), "\"Plan \(number)\"") }
            }
        }
    }
#endif
