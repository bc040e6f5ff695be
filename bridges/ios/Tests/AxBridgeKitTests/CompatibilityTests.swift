// A program written against 5dd8d32, through the public interface alone. Don't edit it to make it pass.
#if os(Linux)
    import AxBridgeKit
    import XCTest

    final class CompatibilityTests: XCTestCase {
        func testOptionsKeepTheirLabelsDefaultsAndSetters() {
            var bridge = BridgeOptions(timeout: 30, quietMs: 200, limitMs: 2000, redact: [])
            XCTAssertEqual("\(bridge)", "\(BridgeOptions())")
            (bridge.timeout, bridge.quietMs, bridge.limitMs, bridge.redact) = (1.5, 2, 3, [".a"])

            var options = SnapshotOptions(
                mode: .compact, format: .json, includeBounds: false, includeAttributes: false, includeSelectors: false,
                includeHidden: false, includeUrls: false, includeTextNodes: true, includeSelectOptions: true,
                pruneCustomElementWrappers: true, excludeLikelyAds: false, excludeLikelyBoilerplate: false,
                viewportOnly: false, maxTextLength: 240, maxChars: nil, maxNodes: 100_000, root: nil, cursor: nil,
                redact: [])
            XCTAssertEqual(Set([options, SnapshotOptions()]).count, 1)
            let flags: [WritableKeyPath<SnapshotOptions, Bool>] = [
                \.includeBounds, \.includeAttributes, \.includeSelectors, \.includeHidden, \.includeUrls,
                \.includeTextNodes, \.includeSelectOptions, \.pruneCustomElementWrappers, \.excludeLikelyAds,
                \.excludeLikelyBoilerplate, \.viewportOnly,
            ]
            for flag in flags { options[keyPath: flag].toggle() }
            (options.mode, options.format, options.maxTextLength, options.maxNodes) = (.full, .text, 1, 2)
            (options.maxChars, options.root, options.cursor, options.redact) = (nil, "p", "c", [".a"])
            XCTAssertNotEqual(options, SnapshotOptions())
            XCTAssertEqual(Mode.allCases.map(\.rawValue), ["full", "compact", "interactive"])
            XCTAssertEqual(Format.allCases.map(\.rawValue), ["json", "text"])
        }

        func testCodesAndClosedEnums() {
            let codes: [BridgeError.Code] = [
                .badRequest, .limit, .notInstalled, .notFound, .ambiguous, .staleRef, .changed, .covered, .disabled,
                .readonly, .notEditable, .noSuchOption, .mismatch, .noEffect, .unsupported, .internal, .timeout,
                .navigated, .noReply, .dialogOpen, .originDenied, .gone,
            ]
            let words = """
                bad_request limit not_installed not_found ambiguous stale_ref changed covered disabled readonly \
                not_editable no_such_option mismatch no_effect unsupported internal timeout navigated no_reply \
                dialog_open origin_denied gone
                """
            XCTAssertEqual(codes, words.components(separatedBy: " ").map(BridgeError.Code.init(rawValue:)))
            // A switch without a default stops compiling when a case is added.
            switch Outcome.Effect(rawValue: "none_observed") {
            case .noneObserved: break
            case .changed, .navigated, nil: XCTFail("the wrong effect")
            }
            switch Change.Op(rawValue: "add") {
            case .add: break
            case .remove, .update, nil: XCTFail("the wrong op")
            }
            switch BridgeError.Dispatched(rawValue: "unknown") {
            case .unknown: break
            case .yes, .no, nil: XCTFail("the wrong answer")
            }
        }

        func testReading() async throws {
            let body = """
                <title>Shop</title><h1>Cart</h1><a href=/help aria-current=page>Help</a>
                <input id=n aria-label=Note aria-description=D value=V required>
                <input type=range aria-label=Size min=1 max=9><button aria-pressed=mixed aria-haspopup=true>Pay</button>
                """
            try await withPage(body) { page in
                let snapshot: Snapshot = try await page.bridge.snapshot(
                    .init(includeBounds: true, includeAttributes: true, includeSelectors: true, includeUrls: true))
                let words: [String] = [snapshot.title, snapshot.tree.role, String(snapshot.url.prefix(4))]
                XCTAssertEqual(words, ["Shop", "document", "http"])
                XCTAssertEqual(snapshot.mode, Mode?.some(.compact))
                XCTAssertEqual([snapshot.text, snapshot.nextCursor], [String?.none, nil])
                XCTAssertFalse(try XCTUnwrap(snapshot.documentId).isEmpty)
                XCTAssertGreaterThan(try XCTUnwrap(snapshot.nextRef), 1)
                let cut: Snapshot.Cut = snapshot.cut
                XCTAssertEqual([cut.nodes, cut.texts, cut.flattened], [Int](repeating: 0, count: 3))
                let view: Viewport = try XCTUnwrap(snapshot.viewport)
                let lengths: [Double] = [view.width, view.height, view.pageWidth, view.pageHeight]
                XCTAssert(lengths.allSatisfy { $0 > view.scrollX + view.scrollY })
                XCTAssertEqual(Set(snapshot.nodes()), Set(snapshot.tree.walk()))
                XCTAssert(snapshot.toJson().contains(snapshot.tree.toJson()))

                let note = try snapshot.find(role: "textbox", name: "Note", ref: nil, hint: nil, where: \.focusable)
                let texts: [String] = [note.role, note.name, note.description, note.hint, note.value, note.placeholder]
                XCTAssertEqual(texts, ["textbox", "Note", "D", "", "V", ""])
                XCTAssertEqual([note.tag, note.selector, note.url, note.unavailable], ["input", "#n", nil, nil])
                XCTAssertFalse(try XCTUnwrap(note.xpath).isEmpty)
                XCTAssertNotEqual(note.inputType, String?.some("password"))
                XCTAssertEqual([note.cut, note.nameHash, note.children.count], [0, nil, 0])
                XCTAssertEqual(note.attributes["id"], "n")
                let box: Bounds = try XCTUnwrap(note.bounds)
                XCTAssert([box.x, box.y, box.width, box.height].allSatisfy { (length: Double) in length > 0 })
                XCTAssertEqual(
                    snapshot.findAll(role: nil, name: nil, ref: note.ref, hint: nil) { $0.interactive }, [note])

                let flags: [KeyPath<NodeState, Bool>] = [
                    \.selected, \.expanded, \.collapsed, \.disabled, \.readonly, \.required, \.invalid, \.focused,
                    \.busy, \.modal, \.multiselectable, \.filled, \.offscreen, \.scrollable, \.hidden,
                ]
                XCTAssertEqual(flags.filter { note.state[keyPath: $0] }, [\.required])
                let kinds: [KeyPath<NodeState, String?>] = [\.current, \.haspopup, \.live, \.sort, \.orientation]
                let (pay, help) = try (snapshot.find(name: "Pay").state, snapshot.find(role: "link").state)
                XCTAssertEqual(kinds.compactMap { help[keyPath: $0] }, ["page"])
                XCTAssertNotNil(pay.haspopup)
                XCTAssertEqual([pay.checked, pay.pressed], [NodeState.Tristate.off, .mixed])
                XCTAssertEqual(try snapshot.find(role: "heading").state.level, Int?.some(1))
                let size = try snapshot.find(role: "slider").state
                XCTAssertEqual([size.valuemin, size.valuemax], [Double?.some(1), 9])

                let text = try await page.bridge.snapshot(.init(mode: .interactive, format: .text))
                XCTAssertEqual(text.text?.contains("button \"Pay\""), true)
                XCTAssertEqual(text.findAll(role: "button").count, 1)
                let png: Data = try await page.bridge.screenshot()
                XCTAssertEqual(png.dropFirst().prefix(3), Data("PNG".utf8))
            }
        }

        func testActing() async throws {
            let body = """
                <script>log = []</script><button id=b onclick="log.push('click'); this.after('Paid')">Pay</button>
                <input id=t aria-label=Note><input id=c type=checkbox aria-label=Gift>
                <select id=s aria-label=Size><option>S<option>M<option>L</select>
                <p id=h onmouseover="log.push('hover')">Help</p><p id=a draggable=true>Card</p>
                <p id=z ondragover="event.preventDefault()" ondrop="log.push('drop')">Bin</p>
                <p id=k onpointerdown="log.push('drag')">Knob</p><div style=height:3000px></div>
                """
            try await withPage(body) { page in
                let bridge: AxBridge = page.bridge
                let pay: any ActionTarget = try await bridge.snapshot().find(role: "button")
                let paid: Outcome = try await bridge.click(pay)
                XCTAssertEqual(paid.effect, .changed)
                XCTAssert(paid.text.contains("Paid") && paid.url.hasPrefix("http") && paid.toJson().contains("effect"))
                XCTAssert(paid.quiet && !paid.navigated && paid.cut == 0 && paid.node?.name == "Pay")
                let added: Change = try XCTUnwrap(paid.changes.first { $0.op == .add })
                XCTAssert(added.node.name == "Paid" && added.path == [1] && added.toJson().contains("\"op\":\"add\""))
                let point: Point = try XCTUnwrap(paid.point)
                try await bridge.clickAt(x: point.x, y: point.y)
                try await bridge.clickAt(x: point.x, y: point.y, native: false)
                try await bridge.click(XCTUnwrap(paid.node?.ref), native: false)
                try await bridge.fill("#t", "a")
                let pressed: String? = try await bridge.press(nil, "b").defaultAction
                XCTAssertEqual(pressed, "performed")
                try await bridge.press("#t", "c")
                try await bridge.select("#s", "M")
                try await bridge.select("#s", ["L"])
                try await bridge.check("#c", false)
                let checked = try await bridge.check("#c")
                XCTAssertEqual(checked.node?.state.checked, .on)
                try await bridge.hover("#h")
                try await bridge.drag("#a", to: "#z")
                try await bridge.drag("#k", dx: 20)
                try await bridge.drag("#k", dx: 0, dy: 5)
                try await page.expect(
                    "[t.value, s.value, log]", is: "abc,L,click,click,click,click,hover,drop,drag,drag")
                let scrolled: Outcome.ScrollPosition? = try await bridge.scroll(dy: 300).scroll
                XCTAssertEqual([scrolled?.x, scrolled?.y, scrolled?.maxX], [0, 300, 0])
                XCTAssertGreaterThan(try XCTUnwrap(scrolled?.maxY), 300)
                try await bridge.scroll(nil, dx: 0, dy: 600)
                try await bridge.scroll(pay)
                try await page.expect("b.getBoundingClientRect().top >= 0", is: "true")
                do {
                    try await bridge.click(pay, native: true)
                    XCTFail("no error")
                } catch let error as BridgeError {
                    XCTAssert(error.code == .unsupported && error.dispatched == .no && Set([error]).count == 1)
                    XCTAssertEqual(
                        [error.description, error.errorDescription], ["unsupported: \(error.message)", "\(error)"])
                }
            }
        }

        func testBrowsingWaitingObservingAndTools() async throws {
            try await withPage("Home") { page in
                let bridge: AxBridge = page.bridge
                let url = page.server.add("<button onclick=\"this.textContent = prompt('Name?')\">Ask</button>")
                let arrived = try await bridge.navigate(url)
                XCTAssert(arrived.navigated && arrived.url == url.absoluteString)
                let ask: Node? = try await bridge.waitFor(
                    role: "button", name: "Ask", text: nil, gone: false, timeout: 20)
                try await bridge.waitFor(text: "Home", gone: true)
                try await bridge.waitUntilQuiet(quietMs: 10, timeout: 20)
                try await bridge.waitUntilQuiet()

                let observer: Observer = try await bridge.observe(.init(format: .text), debounceMs: 10, maxWaitMs: 99)
                XCTAssertEqual(observer.initialSnapshot.url, arrived.url)
                await expectError(.dialogOpen, .unknown) { try await bridge.click(XCTUnwrap(ask)) }
                let answered: Outcome? = try await bridge.handleDialog(accept: true, text: "Kim")
                XCTAssertEqual(answered?.node?.name, "Kim")
                await expectError(.notFound) { try await bridge.handleDialog() }
                let _: AsyncStream<Update> = observer.updates
                let updates = try await observer.read(untilButton: "Kim")
                let update = try XCTUnwrap(updates.last)
                XCTAssert(update.seq > 0 && !update.reset && !update.changes.isEmpty && update.text.contains("Kim"))
                XCTAssert(update.mutationCount > 0 && update.changedAt ?? 0 > 1e12 && update.url == update.snapshot.url)
                await observer.close()
                try await bridge.observe().close()

                let tools = try JSONSerialization.jsonObject(with: Data(AxBridge.toolDefinitions.utf8))
                let released: Set = [
                    "navigate", "back", "handle_dialog", "snapshot", "find", "click", "fill", "select", "check",
                    "press",
                    "scroll", "wait_for", "screenshot",
                ]
                XCTAssert(released.isSubset(of: (tools as? [[String: Any]] ?? []).compactMap { $0["name"] as? String }))
                let found: ToolResult = try await bridge.runTool("find", arguments: #"{"name":"Kim"}"#, maxTokens: 500)
                XCTAssert(found.text.hasPrefix("found 1\n<untrusted_page>\n") && !found.isError && found.png == nil)
                let mistake = try await bridge.runTool("click", arguments: "{}")
                XCTAssert(mistake.isError && mistake.text.hasPrefix("error bad_request") && Set([mistake]).count == 1)

                let left = try await bridge.back()
                XCTAssertEqual(left.effect, .navigated)
                bridge.didFailNavigation(CancellationError())
                bridge.didTerminateWebContentProcess()
                await expectError(.gone) { try await bridge.snapshot() }
                bridge.didCommitNavigation()
                bridge.didFinishNavigation()
                try await bridge.waitFor(text: "Home")
                await bridge.close()
                await expectError(.gone) { try await bridge.snapshot() }
            }
        }
    }
#endif
