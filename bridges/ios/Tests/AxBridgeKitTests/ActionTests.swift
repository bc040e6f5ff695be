#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    final class ActionTests: XCTestCase {
        func testASnapshotIsTypedAndKeepsSecrets() async throws {
            let body =
                "<title>장바구니 😀</title><h1>Cart</h1><input aria-label=Pin type=password value=s3cret><input class=a value=s3cret>"
            try await withPage(body + "<input class=b value=s3cret>", options: .init(redact: [".a"])) { page in
                let snapshot = try await page.bridge.snapshot(.init(format: .text, includeBounds: true, redact: [".b"]))
                XCTAssertEqual(snapshot.title, "장바구니 😀")
                XCTAssertEqual(try snapshot.find(role: "heading", name: " CART").state.level, 1)
                XCTAssertNotNil(try snapshot.find(name: "Pin") { $0.state.filled }.bounds)
                XCTAssertEqual(snapshot.text?.contains("heading \"Cart\" level=1"), true)
                XCTAssertFalse(snapshot.toJson().contains("s3cret") || snapshot.tree.toJson().contains("s3cret"))
                await expectError(.ambiguous) { try snapshot.find(role: "textbox") }
                await expectError(.notFound) { try snapshot.find(role: "button") }
                let short = try await page.bridge.snapshot(.init(maxTextLength: 2))
                XCTAssertNotNil(try short.find(role: "heading", name: "Cart").nameHash)
                let message = await expectError(.badRequest) { try await page.bridge.snapshot(.init(maxNodes: 0)) }
                XCTAssert(message.contains("maxNodes"))
                let image = try await page.bridge.screenshot()
                XCTAssertEqual(Array(image.prefix(4)), [0x89, 0x50, 0x4E, 0x47])
                XCTAssertEqual(page.host.scripts.filter { $0.contains(runtimeScript.prefix(200)) }.count, 1)
            }
        }

        func testFormControls() async throws {
            let form = """
                <form onsubmit="event.preventDefault(); sent = 'yes'"><input id=t aria-label=Note></form>
                <select id=s aria-label=Country><option>Korea<option>Japan</select><input id=c type=checkbox aria-label=Gift>
                <div id=e contenteditable aria-label=Story role=textbox>old</div>
                """
            try await withPage(form) { page in
                let text = "\"'\\ </script> \u{2028} 한😀"
                let filled = try await page.bridge.fill(page.find("textbox", "Note"), text)
                XCTAssertEqual(filled.effect, .changed)
                try await page.expect("t.value", is: text)
                try await page.bridge.press(nil, "Enter")
                try await page.bridge.select("#s", "Japan")
                try await page.bridge.fill("#e", "new")
                let checked = try await page.bridge.check(page.find("checkbox", "Gift"))
                XCTAssertEqual(checked.node?.state.checked, .on)
                try await page.expect("[sent, s.value, e.textContent, c.checked]", is: "yes,Japan,new,true")
            }
        }

        func testPointerActions() async throws {
            let body = """
                <script>log = []</script><button onclick="log.push('click')">Pay</button>
                <button id=h onmouseover="log.push('hover')">Help</button>
                <p id=a draggable=true ondragstart="event.dataTransfer.setData('text/plain', 'card')">Card</p>
                <p id=b ondragover="event.preventDefault()" ondrop="log.push(event.dataTransfer.getData('text/plain'))">Bin</p>
                <p id=k onpointermove="at = event.clientX" onpointerdown="from = event.clientX">Knob</p><div style=height:3000px></div>
                """
            try await withPage(body) { page in
                let clicked = try await page.bridge.click(page.find("button", "Pay"))
                let point = try XCTUnwrap(clicked.point)
                try await page.bridge.clickAt(x: point.x, y: point.y)
                try await page.bridge.hover("#h")
                try await page.bridge.drag("#a", to: "#b")
                try await page.bridge.drag("#k", dx: 40)
                try await page.expect("[log, Math.round(at - from)]", is: "click,click,hover,card,40")
                let scrolled = try await page.bridge.scroll(dy: 300)
                XCTAssertEqual(scrolled.scroll?.y, 300)
            }
        }

        func testGesturesAndKeystrokes() async throws {
            let body = """
                <script>log = []</script><input id=t value=a><button id=b ondblclick="log.push('twice')">B</button>
                <p style=height:3000px></p><h2>End</h2>
                """
            try await withPage(body) { page in
                try await page.bridge.type("#t", "b")
                try await page.bridge.doubleClick("#b")
                try await page.bridge.swipe(dy: -300)
                try await page.expect("[t.value, log, scrollY > 0]", is: "ab,twice,true")
                let end = try await page.bridge.scrollTo(role: "heading")
                XCTAssertEqual(end.name, "End")
            }
        }

        func testRefusalsDispatchNothing() async throws {
            try await withPage(
                "<script>n = 0</script><button id=b onclick=n++>Pay</button><button id=d disabled>No</button>"
            ) { page in
                let pay = try await page.find("button", "Pay")
                await expectError(.unsupported, .no) { try await page.bridge.click(pay, native: true) }
                await expectError(.disabled, .no) { try await page.bridge.click("#d") }
                await expectError(.badRequest, .no) { try await page.bridge.clickAt(x: .nan, y: 0) }
                try await page.host.run("b.textContent = 'Delete'")
                await expectError(.changed, .no) { try await page.bridge.click(pay) }
                try await page.expect("n", is: "0")
            }
        }

        func testNavigationNeverReusesARef() async throws {
            try await withPage("") { page in
                let second = page.server.add("<button>Two</button>")
                let first = page.server.add("<a href='\(second)'>Next</a>")
                try await page.bridge.navigate(first)
                let link = try await page.find("link", "Next")
                let outcome = try await page.bridge.click(link)
                XCTAssertEqual([outcome.effect.rawValue, outcome.url], ["navigated", second.absoluteString])
                let button = try await page.find("button", "Two")
                XCTAssertNotEqual(button.ref, link.ref)
                await expectError(.staleRef, .no) { try await page.bridge.click(link) }
                let back = try await page.bridge.back()
                XCTAssertEqual([back.effect.rawValue, back.url], ["navigated", first.absoluteString])
                await expectError(.badRequest, .no) {
                    try await page.bridge.navigate(XCTUnwrap(URL(string: "javascript:1")))
                }
            }
        }

        func testALinkToAFileThatTheViewCannotShowIsNoFailedLoad() async throws {
            try await withPage("") { page in
                let file = page.server.add("", type: "application/zip")
                try await page.bridge.navigate(page.server.add("<a href=\(file)>Get</a>"))
                let outcome = try await page.bridge.click("a")
                XCTAssertFalse(outcome.navigated)
            }
        }

        func testShadowRootsFramesAndHistoryFromTheIsolatedWorld() async throws {
            let body = """
                <p id=h></p><iframe srcdoc="<input aria-label=Framed>"></iframe><div id=d>Scripted</div><script>
                h.attachShadow({mode: 'open'}).innerHTML = '<button>Route</button>'
                h.onclick = () => history.pushState(0, '', '/routed')
                d.onclick = () => {}
                </script>
                """
            for isolated in [true, false] {
                try await withPage(body, isolated: isolated) { page in
                    let observer = try await page.bridge.observe()
                    let scripted = observer.initialSnapshot.findAll(role: "generic", where: \.interactive)
                    XCTAssertEqual(scripted.contains { $0.hint == "Scripted" }, !isolated)
                    let filled = try await page.bridge.fill(page.find("textbox", "Framed"), "text")
                    XCTAssertEqual(filled.node?.value, "text")
                    let routed = try await page.bridge.click(page.find("button", "Route"))
                    XCTAssert(routed.navigated)
                    _ = try await observer.read { $0.url.hasSuffix("/routed") }
                }
            }
        }

        func testWaiting() async throws {
            try await withPage("<p id=p>Loading</p>") { page in
                await expectError(.timeout) { try await page.bridge.waitFor(text: "Done", timeout: 0.2) }
                await expectError(.badRequest) { try await page.bridge.waitFor() }
                try await page.host.run("setTimeout(() => p.innerHTML = '<button>Done</button>', 200)")
                let node = try await page.bridge.waitFor(role: "button", timeout: 20)
                XCTAssertEqual(node?.name, "Done")
                try await page.bridge.waitFor(text: "Loading", gone: true)
                try await page.bridge.waitUntilQuiet(timeout: 20)
                try await page.host.run("setInterval(() => p.append('.'), 20)")
                await expectError(.timeout) { try await page.bridge.waitUntilQuiet(quietMs: 5000, timeout: 0.3) }
            }
        }

        func testActionsTakeTurnsAndAWaitingOneCanBeCancelled() async throws {
            let body = ["a", "b", "c"].map { "<button id=\($0) onclick=\"out.append(id)\">Go</button>" }.joined()
            try await withPage(body + "<p id=out></p>", options: .init(quietMs: 1000, limitMs: 20_000)) { page in
                let first = Task { try await page.bridge.click("#a") }
                try await until { page.host.scripts.contains { $0.contains("call(\"click\"") } }
                let cancelled = Task { try await page.bridge.click("#b") }
                let last = Task { try await page.bridge.click("#c") }
                try await pause(0.1)
                cancelled.cancel()
                let (one, other, result) = try await (first.value, last.value, cancelled.result)
                XCTAssertEqual([one.changes.last?.node.name, other.changes.last?.node.name], ["a", "ac"])
                XCTAssertThrowsError(try result.get()) { XCTAssert($0 is CancellationError) }
            }
        }
    }
#endif
