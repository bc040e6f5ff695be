#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    final class ObserverTests: XCTestCase {
        func testPushedChangesKeepTheTreeCurrentAcrossNavigation() async throws {
            try await withPage("<button id=b>One</button>") { page in
                let observer = try await page.bridge.observe(.init(format: .text))
                try await page.host.run("b.insertAdjacentHTML('afterend', '<button>Two</button>'); b.remove()")
                try await until { !page.host.pushed.isEmpty }
                let update = try await observer.read(untilButton: "Two")[0]
                XCTAssertFalse(update.reset || update.changes.isEmpty)
                XCTAssert(update.text.contains("button \"Two\""))
                XCTAssertFalse(page.host.scripts.contains { $0.contains("call(\"poll\"") })
                let fresh = try await page.bridge.snapshot()
                XCTAssertEqual(update.snapshot.tree, fresh.tree)

                try await page.bridge.navigate(page.server.add("<button id=b>Three</button>"))
                let arrived = try await observer.read(untilButton: "Three")
                XCTAssert(arrived.contains(where: \.reset))
                try await page.host.run("b.textContent = 'Four'")
                let renamed = try await observer.read(untilButton: "Four")
                XCTAssertEqual(renamed.last?.changes.last?.node.name, "Four")

                await observer.close()
                for await _ in observer.updates { XCTFail("an update came after close") }
            }
        }

        func testARefThatWasOnlyPushedIsNotGivenAgain() async throws {
            try await withPage("") { page in
                let observer = try await page.bridge.observe()
                try await page.host.run("document.body.innerHTML = '<button>Old</button>'")
                try await until { !page.host.pushed.isEmpty }
                let snapshot = try await observer.read(untilButton: "Old")[0].snapshot
                XCTAssertEqual(try Snapshot(Reply(envelope(snapshot.toJson()))).tree, snapshot.tree)
                try await page.bridge.navigate(page.server.add("<button>New</button>"))
                let new = try await page.find("button", "New")
                XCTAssertNotEqual(new.ref, try snapshot.find(role: "button").ref)
            }
        }

        /// WebKit ends the activation after each script of the app's, and the page needs it to share or to copy.
        func testAnIdleObserverLeavesTheUsersActivationAlone() async throws {
            let body = """
                <button style="position:fixed;inset:0;width:100%" onclick="setTimeout(() => {
                    document.title = navigator.userActivation.isActive; this.textContent = 'Done' }, 2000)">Share</button>
                """
            // The observer without a message handler polls, which shows that this test can tell.
            for isPushed in [true, false] {
                try await withPage(body) { page in
                    if !isPushed { page.host.stopListening(on: page.host.channel) }
                    let observer = try await page.bridge.observe()
                    let reader = Task { try await observer.read(untilButton: "Done") }
                    // Timers that a script starts keep its gesture for a second, and only then does WebKit end it.
                    try await pause(2.5)
                    page.host.clickAsUser(x: 50, y: 50)
                    _ = try await reader.value
                    try await until { !page.host.title.isEmpty }
                    XCTAssertEqual(page.host.title, String(isPushed))
                }
            }
        }

        func testAReloadIsNoticedWithoutTheHooks() async throws {
            try await withPage("<button id=b>One</button>") { page in
                page.host.bridge = nil
                try await page.host.run("b.textContent = 'Two'")
                let observer = try await page.bridge.observe()
                try await page.host.run("setTimeout(() => location.reload())")
                let updates = try await observer.read(untilButton: "One")
                XCTAssert(updates.contains(where: \.reset))
            }
        }

        func testAnOverflowGivesAReset() async throws {
            try await withPage("<p id=p>Short</p><button id=b>One</button>") { page in
                let observer = try await page.bridge.observe(.init(maxTextLength: 0))
                try await page.host.run("p.textContent = 'word '.repeat(220000); b.textContent = 'Two'")
                let updates = try await observer.read(untilButton: "Two")
                XCTAssertEqual(updates.last?.reset, true)
            }
        }

        func testForgedAndOversizedMessagesAreDropped() async throws {
            try await withPage("<button id=b>One</button>", isolated: false) { page in
                let observer = try await page.bridge.observe()
                try await page.host.run("b.textContent = 'Two'")
                _ = try await observer.read(untilButton: "Two")
                try await until { !page.host.pushed.isEmpty }
                try await page.host.run(
                    """
                    const real = \(page.host.pushed[0]), post = m => webkit.messageHandlers.\(page.host.channel).postMessage(m)
                    const forge = keys => JSON.stringify({...real, result: {...real.result, seq: real.result.seq + 1, ...keys}})
                    const add = (path, name) => [{op: 'add', path, node: {role: 'button', name}}]
                    for (const message of [
                        7, {}, '', '{', '['.repeat(100000), forge({seq: -1}), forge({seq: 2 ** 62}), forge({changes: [null]}),
                        forge({observerId: 'other', changes: add([0], 'Forged')}), forge({changes: add([9, 9], 'Forged')}),
                        forge({changes: add([0], 'Forged'), padding: 'x'.repeat(3e6)}),
                    ]) post(message)
                    b.textContent = 'Three'
                    """)
                let updates = try await observer.read(untilButton: "Three")
                XCTAssertGreaterThanOrEqual(page.host.pushed.count, 10)
                XCTAssertEqual(updates.flatMap { $0.snapshot.findAll(name: "Forged") }, [])
            }
        }

        func testChangesStillComeWithoutTheMessageHandler() async throws {
            try await withPage("<button id=b>One</button>") { page in
                page.host.stopListening(on: page.host.channel)
                let observer = try await page.bridge.observe()
                try await page.host.run("b.textContent = 'Two'")
                let updates = try await observer.read(untilButton: "Two")
                XCTAssertEqual(updates.last?.reset, false)
                XCTAssertEqual(page.host.pushed, [])
            }
        }
    }
#endif
