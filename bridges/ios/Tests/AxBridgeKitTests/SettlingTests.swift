#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    final class SettlingTests: XCTestCase {
        func testAClickWaitsForItsRequestFromTheIsolatedWorld() async throws {
            let strict = "default-src 'self'; script-src 'nonce-a'; require-trusted-types-for 'script'"
            for headers in [[:], ["Content-Security-Policy": strict]] {
                try await withPage("", options: .init(limitMs: 20_000)) { page in
                    let slow = page.server.addAnswer(body: "Declined", delayMs: 1000)
                    let body = """
                        <button id=b>Pay</button><p id=out></p>
                        <script nonce=a>b.onclick = async () => out.textContent = await (await fetch('\(slow)')).text()</script>
                        """
                    page.host.load(page.server.addAnswer(headers: headers, body: body))
                    try await until { !page.host.isLoading }
                    let outcome = try await page.bridge.click("#b")
                    XCTAssert(outcome.text.contains("Declined"), outcome.text)
                }
            }
        }

        func testAScriptsSlowNavigationIsAwaitedWithoutBeforeUnload() async throws {
            try await withPage("") { page in
                let slow = page.server.addAnswer(body: "<h1>Next</h1>", delayMs: 1500)
                let body = """
                    <button onclick="location.href = '\(slow)'">Go</button>
                    <script>addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), true)</script>
                    """
                page.host.load(page.server.addAnswer(body: body))
                try await until { !page.host.isLoading }
                let outcome = try await page.bridge.click("button")
                XCTAssertEqual(outcome.effect, .navigated)
            }
        }

        func testTheQuietTimeIsSentOnlyIfItWasGiven() throws {
            var options = BridgeOptions()
            XCTAssertNil(try options.settling()["quietMs"])
            options.quietMs = 200
            XCTAssertEqual(try options.settling()["quietMs"], 200.json)
            XCTAssertEqual(try BridgeOptions(quietMs: 200).settling()["quietMs"], 200.json)
        }

        func testAWindowThatTheAppReportsIsInThatActionsOutcomeAlone() async throws {
            try await withPage("<button>Open</button>", options: .init(quietMs: 500)) { page in
                let help = try XCTUnwrap(URL(string: "https://shop.example/help"))
                page.host.divertsReply = { script, completion in
                    if script.contains("call(\"click\"") { page.bridge.didOpenWindow(help) }
                    return completion
                }
                let first = try await page.bridge.click("button")
                page.host.divertsReply = nil
                let second = try await page.bridge.click("button")
                XCTAssertEqual([first.opened, second.opened], [help.absoluteString, nil])
            }
        }
    }
#endif
