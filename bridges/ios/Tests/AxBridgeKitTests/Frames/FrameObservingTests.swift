#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    private let obeys = "<script>onmessage = (event) => eval(event.data)</script>"

    final class FrameObservingTests: XCTestCase {
        func testAnObserverFollowsFramesAsTheyChangeNavigateComeAndGo() async throws {
            try await withCheckout { shop in
                let code = shop.bank.frame("<p>Code</p>" + shop.pay.frame("<button>Deep</button>"))
                try await shop.load("<h1>Checkout</h1>\(shop.pay.frame(card + obeys))<template id=t>\(code)</template>")
                func inFrame(_ script: String) -> String { "frames[0].postMessage(`\(script)`, '*')" }
                let steps = [
                    (inFrame("said.textContent = 'Declined'"), #"+ "Declined""#),
                    ("document.body.insertAdjacentHTML('afterbegin', '<button>Help</button>')", #"+ button "Help""#),
                    (inFrame("said.textContent = 'Accepted'"), #"~ "Accepted""#),
                    ("document.querySelector('iframe').title = 'Card'", #"~ iframe "Card" e1 origin="#),
                    ("document.body.style.paddingTop = '2000px'", ""),
                    ("scrollTo(0, 2000)", ""),
                    (inFrame("location = '\(shop.bank.add("<h2>Receipt</h2>" + obeys))'"), #"heading "Receipt""#),
                    ("document.body.append(t.content)", #"button "Deep""#),
                    (inFrame("location = '\(shop.page.server.add("<p>Home</p>" + obeys))'"), #""Home""#),
                    (inFrame("location = '\(shop.ads.add(""))'"), "unavailable=cross-origin"),
                    ("document.querySelector('iframe').remove()", "- iframe"),
                ]
                let observer = try await shop.bridge.observe(.init(format: .text))
                assertHas(observer.initialSnapshot.text, "\n button \"Pay\"")
                var (tree, latest) = (observer.initialSnapshot.tree, observer.initialSnapshot)
                for (script, wanted) in steps {
                    try await shop.page.host.run(script)
                    var said = ""
                    while true {
                        let fresh = try await shop.bridge.snapshot(.init(format: .text))
                        if wanted.isEmpty || said.contains(wanted), fresh.tree == tree, fresh.text == latest.text {
                            break
                        }
                        guard let update = try? await observer.read(until: { _ in true })[0] else {
                            return XCTFail(
                                "no \(wanted) in \(said), or \(latest.text ?? "") is not \(fresh.text ?? "")")
                        }
                        XCTAssertFalse(update.reset)
                        try tree.applyChanges(update.changes)
                        XCTAssertEqual(update.snapshot.tree, tree)
                        said += update.text
                        latest = update.snapshot
                    }
                }
            }
        }

        func testAFramesChangesArePushedAndTheNextPageStartsAgain() async throws {
            try await withCheckout { shop in
                let observer = try await shop.bridge.observe()
                try await shop.load(shop.pay.frame("<button id=b>One</button>" + obeys))
                let arrived = try await observer.read(untilButton: "One")
                XCTAssert(arrived.contains(where: \.reset))
                try await shop.page.host.run("frames[0].postMessage(`b.textContent = 'Two'`, '*')")
                _ = try await observer.read(untilButton: "Two")

                let host = shop.page.host
                let before = [host.scripts.count, host.relayed.count]
                try await host.run("frames[0].postMessage(`setTimeout(() => b.textContent = 'Three', 2500)`, '*')")
                _ = try await observer.read(untilButton: "Three")
                XCTAssertEqual([host.scripts.count, host.relayed.count], before)

                await shop.bridge.close()
                assertHas(host.relayed.last?.script, #"call("disconnect""#)
            }
        }
    }
#endif
