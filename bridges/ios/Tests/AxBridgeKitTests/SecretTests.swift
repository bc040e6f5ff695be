#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    /// protocol/scenarios has the cases that go through tools.
    final class SecretTests: XCTestCase {
        func testASecretIsEnteredByItsNameOnItsOwnOrigin() async throws {
            try await withPage("<input id=word><input id=pin value=Lisbon>") { page in
                let secrets = [
                    "bank": try Secret("hunter-22", origins: [page.server.origin]),
                    "mail": try Secret("delta-44", origins: ["https://mail.example"]),
                ]
                let options = BridgeOptions(reveal: ["#pin"], secrets: secrets)
                let bridge = try AxBridge(host: page.host, allowedOrigins: ["*"], options: options)
                let word = try await bridge.snapshot().findAll(role: "textbox")[0]
                await expectError(.originDenied, .no) { try await bridge.fill(word, secret: "mail") }
                try await bridge.fill(word, secret: "bank")
                try await bridge.type(word, secret: "bank")
                try await page.expect("document.getElementById('word').value", is: "hunter-22hunter-22")
                var printed = "\(secrets) \(try await bridge.snapshot().nodes().map(\.value))"
                dump(options, to: &printed)
                XCTAssertFalse(printed.contains("hunter"), printed)
                XCTAssertTrue(printed.contains("Lisbon"), printed)
                await bridge.close()
            }
        }

        func testMasksCoverASecretFieldAndACopyThatOnlyTheHostKnows() async throws {
            let options = BridgeOptions(secrets: ["bank": try Secret("hunter-22", origins: ["https://bank.example"])])
            let body = """
                <style>body > * { position: fixed; left: 0; margin: 0; font-size: 30px }</style>
                <input name=cvv value=987 style=top:0><p style=top:100px>hunter-22</p><p style=top:200px>Pay</p>
                """
            try await withPage(body, options: options) { page in
                _ = try await page.bridge.screenshot(mask: true)
                try await until { page.host.masked != nil }
                let boxes = try XCTUnwrap(page.host.masked).boxes
                let covered = [15.0, 115, 215].map { y in boxes.contains { $0.contains(CGPoint(x: 15, y: y)) } }
                XCTAssertEqual(covered, [true, true, false])
            }
        }
    }
#endif
