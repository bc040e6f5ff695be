#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    final class GuardTests: XCTestCase {
        func testThePageCanNeitherSeeNorBreakTheIsolatedWorld() async throws {
            let body =
                "<button>Pay</button><script>JSON.stringify = Array.prototype.push = Element.prototype.getAttribute = null</script>"
            try await withPage(body) { page in
                let observer = try await page.bridge.observe()
                XCTAssertEqual(observer.initialSnapshot.findAll(role: "button", name: "Pay").count, 1)
                try await page.expect(
                    "[typeof __AXBRIDGE__, typeof window.webkit?.messageHandlers?.\(page.host.channel)]",
                    is: "undefined,undefined")
            }
        }

        func testAnotherOriginIsNeitherReadNorDriven() async throws {
            try await withPage("<button>Home</button>") { page in
                let (other, home) = (Server(), page.host.url)
                let outside = other.add("<script>n = 0</script><button id=b onclick=n++>Outside</button>")
                await expectError(.originDenied, .no) { try await page.bridge.navigate(outside) }
                page.host.load(outside)
                try await until { !page.host.isLoading }
                // With the old address, the native check passes, as when the page navigates just after it.
                for address in [nil, home] {
                    page.host.staleURL = address
                    await expectError(.originDenied) { try await page.bridge.snapshot() }
                    await expectError(.originDenied) { try await page.bridge.screenshot() }
                    await expectError(.originDenied, .no) { try await page.bridge.click("#b") }
                }
                page.host.staleURL = nil
                let runtime = try await page.host.run("typeof __AXBRIDGE__", inBridgeWorld: true)
                XCTAssertEqual(runtime, "undefined")
                try await page.expect("n", is: "0")
                let back = try await page.bridge.back()
                XCTAssertEqual(back.url, home?.absoluteString)
                withExtendedLifetime(other) {}
            }
        }

        func testMessagesFromAnotherOriginAreDropped() async throws {
            try await withPage("") { page in
                let (other, inbox) = (Server(), page.bridge.transport.makeInbox())
                let post = { (text: String) in "webkit.messageHandlers.\(page.host.channel).postMessage('\(text)'); ''"
                }
                try await page.host.run(post("home"), inBridgeWorld: true)
                try await until { page.host.pushed.count == 1 }
                page.host.load(other.add(""))
                try await until { !page.host.isLoading }
                try await page.host.run(post("outside"), inBridgeWorld: true)
                try await until { page.host.pushed.count == 2 }
                let taken = await [inbox.take(patience: 0), inbox.take(patience: 0)]
                XCTAssertEqual(taken, [.pushed("home"), .woken])
                withExtendedLifetime(other) {}
            }
        }

        func testACompletionThatNeverComesTimesOut() async throws {
            try await withPage(
                "<script>n = 0</script><button id=b onclick=n++>Pay</button>", options: .init(timeout: 3)
            ) { page in
                _ = try await page.bridge.snapshot()
                page.host.loseReplies(to: "call(\"click\"")
                await expectError(.timeout, .unknown) { try await page.bridge.click("#b") }
                try await page.expect("n", is: "1")
            }
        }

        func testAWaitingCallEndsByCancellationOrClose() async throws {
            try await withPage("<button>Pay</button>") { page in
                @MainActor func stuckCall() async throws -> Task<Snapshot, any Error> {
                    let count = page.host.scripts.count
                    page.host.loseReplies(to: "call(")
                    defer { page.host.divertsReply = nil }
                    let call = Task.detached { [bridge = page.bridge] in try await bridge.snapshot() }
                    try await until { page.host.scripts.count > count }
                    return call
                }
                let cancelled = try await stuckCall()
                cancelled.cancel()
                let result = await cancelled.result
                XCTAssertThrowsError(try result.get()) { XCTAssert($0 is CancellationError) }

                let observer = try await page.bridge.observe()
                let closed = try await stuckCall()
                await page.bridge.close()
                await expectError(.gone) { try await closed.value }
                await expectError(.gone, .no) { try await page.bridge.click("button") }
                for await _ in observer.updates { XCTFail("an update came after close") }
            }
        }

        func testAProcessKilledInAScriptEndsTheCall() async throws {
            try await killProcess(after: "call(\"click\"", onclick: "", dispatched: .unknown)
        }

        func testAProcessKilledBetweenTwoPollsEndsTheCall() async throws {
            try await killProcess(
                after: "call(\"settle\"", onclick: "setInterval(() => this.textContent++, 10)", dispatched: .yes)
        }

        func testADialogFromAnotherOriginsFrameIsNeitherReadNorAccepted() async throws {
            try await withPage("") { page in
                var answers: [Bool] = []
                page.bridge.transport.dialogOpened(
                    Dialog(message: "Private", origin: "https://other.example") { accept, _ in answers.append(accept) })
                let message = await expectError(.dialogOpen) { try await page.bridge.snapshot() }
                XCTAssertFalse(message.contains("Private"))
                await expectError(.originDenied) { try await page.bridge.handleDialog() }
                try await page.bridge.handleDialog(accept: false)
                XCTAssertEqual(answers, [false])
            }
        }

        func testAForgedCountOfRefsSpoilsNoLaterPage() async throws {
            let forged = #"{"v":1,"ok":true,"result":{"text":"","nextRef":2147483647}}"#
            try await withPage("<script>__AXBRIDGE__ = {call: () => '\(forged)'}</script>", isolated: false) { page in
                _ = try await page.bridge.snapshot()
                try await page.bridge.navigate(page.server.add("<button>Pay</button>"))
                try await page.bridge.click(page.find("button", "Pay"))
            }
        }

        func testCallsFromManyThreadsAgree() async throws {
            try await withPage("<button>Pay</button>") { page in
                let calls = (0..<8).map { _ in Task.detached { [bridge = page.bridge] in try await bridge.snapshot() } }
                for call in calls {
                    let snapshot = try await call.value
                    XCTAssertEqual(try snapshot.find(role: "button").ref, "e1")
                }
                page.host.isAlive = false
                await expectError(.gone) { try await page.bridge.snapshot() }
            }
        }

        func testReleasingTheBridgeClosesIt() async throws {
            try await withPage("") { page in
                var bridge: AxBridge? = try AxBridge(host: page.host, allowedOrigins: ["*"], options: .init())
                var answers: [Bool] = []
                bridge?.transport.dialogOpened(
                    Dialog(message: "Sure?", origin: "null") { accept, _ in answers.append(accept) })
                bridge = nil
                try await until { !answers.isEmpty }
                XCTAssertEqual(answers, [false])
            }
        }

        private func killProcess(after script: String, onclick: String, dispatched: BridgeError.Dispatched) async throws
        {
            try await withPage("<button onclick='\(onclick)'>0</button>", options: .init(quietMs: 500, limitMs: 20_000))
            { page in
                let observer = try await page.bridge.observe()
                // A click's script may answer before any handler runs, so the page hangs ahead of that script.
                page.host.divertsReply = { [weak host = page.host] sent, completion in
                    if dispatched == .unknown, sent.contains(script) { host?.evaluate("for (;;);") { _ in } }
                    return completion
                }
                let click = Task { try await page.bridge.click("button") }
                try await until {
                    page.host.scripts.contains { $0.contains(script) }
                        && (dispatched != .yes || page.host.unanswered == 0)
                }
                page.host.endProcess()
                // As an app does from its delegate.
                page.host.load(page.server.add("<button>Again</button>"))
                await expectError(.gone, dispatched) { try await click.value }
                XCTAssertEqual(page.host.scripts.filter { $0.contains("call(\"click\"") }.count, 1)
                try await until { !page.host.isLoading }
                let second = try AxBridge(host: page.host, allowedOrigins: [page.server.origin], options: .init())
                for bridge in [page.bridge, second] {
                    _ = try await bridge.snapshot().find(name: "Again", where: \.interactive)
                }
                _ = try await observer.read(untilButton: "Again")
                await second.close()
            }
        }
    }
#endif
