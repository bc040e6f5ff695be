#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    final class FrameActingTests: XCTestCase {
        func testAnActionInAFrameReportsWhatThePageMadeOfIt() async throws {
            try await withCheckout { shop in
                try await shop.load("<p style=height:2000px></p>\(shop.pay.frame())\(thanks)")
                let holder = try await shop.page.find("textbox", "Holder")
                let filled = try await shop.bridge.fill(holder, "Kim")
                XCTAssertEqual([filled.node?.value, filled.url], ["Kim", shop.page.host.url?.absoluteString])
                XCTAssertEqual(filled.changes.first?.path, [0, 0, 0])
                try await shop.page.expect("scrollY > 1000", is: "true")
                try await assertSame(shop.bridge.type(holder, " Lee").node?.value, "Kim Lee")
                try await assertSame(shop.bridge.press(nil, "Enter").text, #"+ "Thanks, Kim Lee""#)
            }
        }

        /// This is why the host gives a gesture.
        func testWebKitRefusesTheFocusToAFrameThatHasHadNoGesture() async throws {
            try await withCheckout { shop in
                shop.page.host.givesGestures = false
                try await shop.load(shop.pay.frame())
                await expectError(.noEffect, .yes) {
                    try await shop.bridge.fill(shop.page.find("textbox", "Holder"), "Kim")
                }
            }
        }

        func testAFramesWorkIsFollowedUnderItsStrictCSP() async throws {
            try await withCheckout { shop in
                let slow = shop.pay.addAnswer(body: "ok", delayMs: 600)
                let policy = "default-src 'self'; script-src 'nonce-a'; require-trusted-types-for 'script'"
                let body = """
                    <!doctype html><input aria-label=Holder><p id=said></p><script nonce=a>onmessage = () =>
                    fetch('\(slow)').then(() => { said.append('Charged'); parent.postMessage('Kim', '*') })</script>
                    """
                let form = shop.pay.addAnswer(headers: ["Content-Security-Policy": policy], body: body)
                try await shop.load(
                    "<button onclick=\"frames[0].postMessage(1, '*')\">Buy</button><iframe src=\(form)></iframe>\(thanks)"
                )
                try await assertSame(shop.bridge.fill(shop.page.find("textbox", "Holder"), "Kim").node?.value, "Kim")
                try await assertSame(shop.click("Buy").text, "+ \"Thanks, Kim\"\n+ \"Charged\"")
            }
        }

        func testEachParentIsHitTested() async throws {
            try await withCheckout { shop in
                let cover = "<div id=veil style='position:fixed;inset:0;background:#0003'></div>"
                let button = shop.bank.frame(
                    "<button onclick='this.textContent = `Done`'>Confirm</button>", "height=60")
                let impatient = try AxBridge(
                    host: shop.page.host, allowedOrigins: ["*"], frameOrigins: [shop.pay.origin, shop.bank.origin],
                    options: .init(limitMs: 200))
                impatient.transport.relays.timeout = 30
                for body in [shop.pay.frame(button) + cover, shop.pay.frame(button + cover)] {
                    try await shop.load(body)
                    let message = await expectError(.covered, .no) {
                        try await impatient.click(impatient.snapshot().find(name: "Confirm"))
                    }
                    assertHas(message, "covered by div#veil")
                }
                await impatient.close()
                try await shop.load(shop.pay.frame(button, "style=margin:40px"))
                let box = try await shop.bridge.snapshot(.init(includeBounds: true)).find(name: "Confirm").bounds
                let (x, y) = try (XCTUnwrap(box).x + 5, XCTUnwrap(box).y + 5)
                try await assertSame(shop.bridge.clickAt(x: x, y: y).node?.name, "Done")
            }
        }

        func testFramesThatComeNavigateAndGoAreInTheOutcome() async throws {
            try await withCheckout { shop in
                let last = shop.bank.add("<button onclick='parent.postMessage(1, `*`)'>Confirm</button>")
                try await shop.load(
                    """
                    <template id=t>\(shop.pay.frame("<a href=\(last)>Next</a>"))</template>
                    <button onclick='this.after(t.content)'>Card</button>
                    <script>onmessage = () => document.body.textContent = 'Paid'</script>
                    """)
                let added = try await shop.click("Card")
                assertHas(added.text, #"+ iframe "Payment" e2 origin=\#(shop.pay.origin)"#)
                XCTAssertEqual(added.changes.last?.path, [1, 0])
                let link = try XCTUnwrap(added.changes.last?.node)
                let moved = try await shop.bridge.click(link)
                XCTAssertEqual([moved.effect.rawValue, moved.changes.first?.node.name], ["changed", "Confirm"])
                await expectError(.staleRef, .no) { try await shop.bridge.click(link.ref ?? "") }
                let button = try await shop.page.find("button", "Confirm")
                assertHas(try await shop.bridge.click(button).text, #"+ "Paid""#)
                await expectError(.staleRef, .no) { try await shop.bridge.click(button) }
            }
        }

        func testAPageThatNavigatesOnItsFramesWordHasNavigatedAndCanComeBack() async throws {
            try await withCheckout { shop in
                let done = shop.page.server.add("<h1>Paid</h1>")
                try await shop.load(shop.pay.frame() + "<script>onmessage = () => location.assign('\(done)')</script>")
                let outcome = try await shop.click("Pay")
                XCTAssertEqual([outcome.effect.rawValue, outcome.url], ["navigated", done.absoluteString])
                try await shop.bridge.back()
                try await shop.bridge.waitFor(role: "button", name: "Pay", timeout: 30)
            }
        }

        func testADialogInAFrameIsAnsweredAndTheOutcomeFollows() async throws {
            try await withCheckout { shop in
                let button = "<button onclick=\"confirm('Sure?') && parent.postMessage('Kim', '*')\">Pay</button>"
                try await shop.load(shop.pay.frame(button) + thanks)
                await expectError(.dialogOpen, .unknown) { try await shop.click("Pay") }
                assertHas(try await shop.bridge.handleDialog()?.text, "Thanks, Kim")
            }
        }

        func testTheDemoShopIsPaidByCard() async throws {
            try await withPage("") { page in
                let server = page.server
                let folder = projectRoot.appendingPathComponent("demo/shop")
                for file in try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil) {
                    try server.add(file: file)
                }
                let payment = server.origin.replacingOccurrences(of: "127.0.0.1", with: "localhost")
                let bridge = try AxBridge(
                    host: page.host, allowedOrigins: [server.origin], frameOrigins: [payment],
                    options: .init(limitMs: 20_000))
                bridge.transport.relays.timeout = 30
                @MainActor func tap(_ name: String) async throws -> String {
                    let buttons = try await bridge.snapshot().findAll(role: "button", name: name)
                    return try await bridge.click(XCTUnwrap(buttons.first)).text
                }
                try await bridge.navigate(XCTUnwrap(URL(string: server.origin + "/index.html")))
                for name in ["Add to cart", "Checkout"] { _ = try await tap(name) }
                assertHas(try await tap("Pay by card"), #"textbox "Card number""#)
                assertHas(try await tap("Pay"), "has 16 digits")
                let number = "4242424242424242"
                let filled = try await bridge.fill(bridge.snapshot().find(role: "textbox", name: "Card number"), number)
                let snapshot = try await bridge.snapshot()
                XCTAssertFalse((filled.toJson() + snapshot.toJson()).contains(number))
                assertHas(try await tap("Pay"), "Order 1 placed")
                await bridge.close()
            }
        }
    }
#endif
