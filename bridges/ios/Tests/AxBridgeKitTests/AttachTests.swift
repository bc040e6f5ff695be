#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    final class AttachTests: XCTestCase {
        func testADialogGoesToTheUserUnlessAnActionOpenedIt() async throws {
            try await withPage("<button id=b onclick=\"b.textContent = prompt('Name?')\">Ask</button>") { page in
                page.host.shownToUser = []
                await expectError(.dialogOpen, .unknown) { try await page.bridge.click("button") }
                XCTAssertEqual(page.host.shownToUser?.count, 0)
                try await assertSame(page.bridge.handleDialog(text: "Kim")?.node?.name, "Kim")

                try await page.host.run("setTimeout(() => b.click(), 50)")
                try await until { page.host.shownToUser?.count == 1 }
                await expectError(.dialogOpen) { try await page.bridge.snapshot() }
                await expectError(.dialogOpen, .no) { try await page.bridge.click("button") }
                await expectError(.unsupported) { try await page.bridge.handleDialog() }
                page.host.shownToUser?[0](true, "Lee")
                try await page.bridge.waitFor(role: "button", name: "Lee")
            }
        }

        func testEachUpdateHasTheWholePagesText() async throws {
            try await withPage("<h1>Cart</h1><button id=b>One</button>") { page in
                let observer = try await page.bridge.observe(.init(format: .text))
                try await page.host.run("b.textContent = 'Two'")
                let update = try await observer.read(untilButton: "Two").last
                assertHas(update?.snapshot.text, #"heading "Cart""#)
                try await assertSame(page.bridge.snapshot(.init(format: .text)).text, update?.snapshot.text)
            }
        }

        func testFindTakesPatternsAndStates() async throws {
            let body = """
                <input type=checkbox aria-label='Gift wrap' checked><input type=checkbox aria-label='Gift card' disabled>
                <h3>Total 12</h3><a href=# aria-current=page>Cart</a>
                """
            try await withPage(body) { page in
                let snapshot = try await page.bridge.snapshot()
                XCTAssertEqual(snapshot.findAll(name: #/^Gift/#).count, 2)
                XCTAssertEqual(try snapshot.find(name: #/^Gift/#, state: [.checked(.on)]).name, "Gift wrap")
                XCTAssertEqual(try snapshot.find(role: "checkbox", state: [.disabled(false)]).name, "Gift wrap")
                XCTAssertEqual(try snapshot.find(name: NSRegularExpression(pattern: #"\d+$"#)).state.level, 3)
                XCTAssertEqual(try snapshot.find(name: "cart", state: [.current("true")]).role, "link")
                let message = await expectError(.notFound) { try snapshot.find(role: "heading", state: [.level(2)]) }
                assertHas(message, "level(2)")
            }
        }
    }
#endif
