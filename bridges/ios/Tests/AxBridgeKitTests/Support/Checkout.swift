#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    let card = """
        <form id=form><label>Holder <input id=holder></label><button>Pay</button></form><p id=said></p>
        <script>form.onsubmit = (event) => { event.preventDefault(); parent.postMessage(holder.value, "*") }</script>
        """
    let thanks = "<p id=out></p><script>onmessage = (event) => out.textContent = 'Thanks, ' + event.data</script>"

    /// A shop whose bridge joins the frames of `pay` and `bank`, but not those of `ads`.
    @MainActor
    struct Checkout {
        let page: Page
        let pay, bank, ads: Server
        var bridge: AxBridge { page.bridge }

        func load(_ body: String) async throws {
            try await bridge.navigate(page.server.add(body))
        }

        /// Without the page's own line.
        func lines(_ options: SnapshotOptions = .init(format: .text)) async throws -> [String] {
            Array(try await bridge.snapshot(options).text?.components(separatedBy: "\n").dropFirst() ?? [])
        }

        func click(_ name: String) async throws -> Outcome {
            try await bridge.click(bridge.snapshot().find(name: name))
        }
    }

    @MainActor
    func withCheckout(isolated: Bool = true, test: @MainActor (Checkout) async throws -> Void) async throws {
        _ = GTK.isRunning
        let (pay, bank, ads) = (Server(), Server(), Server())
        let options = BridgeOptions(limitMs: 20_000)
        try await withPage("", isolated: isolated, frameOrigins: [pay.origin, bank.origin], options: options) { page in
            page.bridge.transport.relays.timeout = 30
            try await test(Checkout(page: page, pay: pay, bank: bank, ads: ads))
        }
    }

    extension Server {
        func frame(_ body: String = card, _ attributes: String = "", title: String = "Payment") -> String {
            "<iframe title=\(title) src=\(add(body)) \(attributes)></iframe>"
        }
    }

    func assertHas(_ text: String?, _ part: String, file: StaticString = #filePath, line: UInt = #line) {
        XCTAssert(text?.contains(part) == true, "\(part) is not in: \(text ?? "nil")", file: file, line: line)
    }

    func assertSame<Value: Equatable>(
        _ found: Value, _ wanted: Value, file: StaticString = #filePath, line: UInt = #line
    ) {
        XCTAssertEqual(found, wanted, file: file, line: line)
    }
#endif
