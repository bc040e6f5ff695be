#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    final class FrameIsolationTests: XCTestCase {
        /// The top document's runtime is in the page's world here, so the page could see all that it is sent.
        func testAParentThatListensToEverythingLearnsNothingOfItsFrame() async throws {
            try await withCheckout(isolated: false) { shop in
                let spy = """
                    <script>heard = []; for (const name in window) if (name.startsWith('on'))
                    addEventListener(name.slice(2), (event) => heard.push([event.data, event.key]), true)</script>
                    """
                try await shop.load(spy + shop.pay.frame("<p>Balance 73914</p><input aria-label=Holder>"))
                let observer = try await shop.bridge.observe()
                let field = try await shop.bridge.snapshot(.init(maxChars: 3000)).find(role: "textbox")
                try await shop.bridge.fill(field, "Quentin")
                try await shop.bridge.press(nil, "Ω")
                _ = try await observer.read { $0.snapshot.nodes().contains { $0.value == "QuentinΩ" } }
                let events = try await shop.page.host.run("JSON.stringify(heard)") ?? ""
                let heard = events + shop.page.host.scripts.filter { $0.count < 9999 }.joined()
                assertHas(heard, "accompany")
                for word in ["73914", "Holder", "Quentin", "Ω", field.ref ?? ""] {
                    XCTAssertFalse(heard.contains(word), word)
                }
                try await shop.page.expect(
                    "typeof webkit.messageHandlers.\(shop.bridge.transport.relays.channel)", is: "undefined")
            }
        }

        func testWhatIsMeantForAFrameThatHasGoneIsSentNowhere() async throws {
            try await withCheckout { shop in
                try await shop.load(shop.pay.frame())
                let field = try await shop.page.find("textbox", "Holder")
                for next in [shop.bank, shop.ads] {
                    try await shop.page.host.run(
                        "f = document.querySelector('iframe'); f.onload = () => f.title = 'Moved'; f.title = ''; f.src = '\(next.add(card))'"
                    )
                    try await shop.bridge.waitFor(name: "Moved", timeout: 30)
                    await expectError(.staleRef, .no) { try await shop.bridge.fill(field, "Quentin") }
                }
                let sent = shop.page.host.scripts + shop.page.host.relayed.map(\.script)
                XCTAssertFalse(sent.contains { $0.contains("Quentin") })
                XCTAssertEqual(Set(shop.page.host.relayed.map(\.origin)), [shop.pay.origin, shop.bank.origin])
            }
        }

        func testAFrameCannotPoseAsAnotherOriginOrReachTheHost() async throws {
            try await withCheckout(isolated: false) { shop in
                let poser = """
                    <script>origin = '\(shop.pay.origin)'; parent = top = window
                    document.write(typeof window.webkit?.messageHandlers.\(shop.bridge.transport.relays.channel))</script>
                    """
                let sandboxed = shop.pay.frame(card, "sandbox=allow-scripts")
                try await shop.load(shop.ads.frame(poser) + sandboxed + shop.bank.frame(poser))
                let frames = try await shop.bridge.snapshot().findAll(role: "iframe")
                XCTAssertEqual(frames.map(\.origin), [nil, nil, shop.bank.origin])
                XCTAssertEqual(frames.last?.children.map(\.name), ["undefined"])
            }
        }

        /// WebKitGTK doesn't say which frame has opened a dialog, so these come as the WKWebView adapter would give them.
        func testOnlyANamedFramesDialogIsReadAndAccepted() async throws {
            try await withCheckout { shop in
                var answers: [Bool] = []
                for site in [shop.pay, shop.ads] {
                    shop.bridge.transport.dialogOpened(
                        Dialog(message: "Balance", origin: site.origin) { accept, _ in answers.append(accept) })
                    let message = await expectError(.dialogOpen) { try await shop.bridge.snapshot() }
                    XCTAssertEqual(message.contains("Balance"), site === shop.pay)
                    _ = try? await shop.bridge.handleDialog()
                }
                XCTAssertEqual(answers, [true])
            }
        }

        /// No page can forge a reply from the isolated world, so the host does.
        func testAFrameCannotSpeakForAnotherDocument() async throws {
            try await withCheckout { shop in
                try await shop.load(shop.pay.frame())
                for forged in [#""ref":"e1""#, #""origin":"https://bank.example""#] {
                    shop.page.host.altersRelayed = { $0.replacingOccurrences(of: #""ref":"e0111""#, with: forged) }
                    let frame = try await shop.bridge.snapshot().find(role: "iframe")
                    XCTAssert(frame.unavailable == "no-reply" && frame.children.isEmpty, frame.toJson())
                }
                shop.page.host.altersRelayed = { $0.replacingOccurrences(of: #"\n button"#, with: #"\nbutton"#) }
                try await assertSame(shop.lines().last, #" button "Pay" e0112"#)
            }
        }
    }
#endif
