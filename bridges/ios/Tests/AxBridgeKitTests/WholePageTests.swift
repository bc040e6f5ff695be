#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    private let photo = UploadFile(
        name: "photo.svg", data: Data("<svg xmlns='http://www.w3.org/2000/svg' width='4' height='3'/>".utf8))

    final class WholePageTests: XCTestCase {
        func testTheMainContentIsReadAsMarkdownInParts() async throws {
            try await withPage("<nav>Home</nav><h1>Tea</h1><p>" + String(repeating: "Brew it. ", count: 15)) { page in
                let first = try await page.bridge.read(maxChars: 100)
                XCTAssert(first.text.hasPrefix("# Tea\n\nBrew"), first.text)
                let rest = try await page.bridge.read(cursor: XCTUnwrap(first.nextCursor))
                XCTAssertEqual(rest.leftOut, 0)
            }
        }

        func testASchemeOfAnotherAppIsRefused() async throws {
            try await withPage("") { page in
                let url = try XCTUnwrap(URL(string: "bank://pay/"))
                await expectError(.badRequest, .no) { try await page.bridge.navigate(url) }
                let own = try XCTUnwrap(URL(string: "capacitor://localhost/"))
                await expectError(.originDenied, .no) { try await page.bridge.navigate(own) }
            }
        }

        func testTheEarlyScriptShowsListenersClosedShadowRootsAndErrors() async throws {
            let body = """
                <p id=a>Open</p><p id=b></p><script>a.addEventListener('click', () => console.error('Bad'));
                b.attachShadow({mode: 'closed'}).innerHTML = '<button>Inner</button>'</script>
                """
            for isolated in [true, false] {
                try await withPage("", isolated: isolated) { page in
                    await expectError(.unsupported) { try await page.bridge.logs() }
                    let bridge = try AxBridge(
                        host: page.host, allowedOrigins: [page.server.origin], early: true, options: .init())
                    try await bridge.navigate(page.server.add(body))
                    let controls = try await bridge.snapshot().nodes().filter(\.interactive)
                    XCTAssertEqual(controls.map { $0.name + $0.hint }, ["Open", "Inner"])
                    let errors = try await bridge.click(XCTUnwrap(controls.first)).errors
                    let logs = try await bridge.logs()
                    XCTAssertEqual([errors, logs], [[#"console "Bad""#], [#"console "Bad""#]])
                    await bridge.close()
                }
            }
        }

        func testTheShopTakesAPhoto() async throws {
            let shop = URL(
                fileURLWithPath: "../../../../demo/shop/index.html",
                relativeTo: URL(fileURLWithPath: #filePath).deletingLastPathComponent())
            try await withPage("") { page in
                let bridge = try AxBridge(host: page.host, allowedOrigins: ["file://"], options: .init())
                try await bridge.navigate(shop.absoluteURL.standardized)
                let button = try await bridge.snapshot().find(role: "button", name: "Add a photo")
                try await bridge.upload(button, files: [photo])
                try await bridge.waitFor(text: "Added photo.svg, 4 by 3 pixels.")
                await expectError(.badRequest, .yes) { try await bridge.upload(button, files: [photo, photo]) }
                let large = UploadFile(name: "large.png", data: Data(count: maxUploadBytes + 1))
                await expectError(.limit, .no) { try await bridge.upload(button, files: [large]) }
                await bridge.close()
            }
        }

        func testAModelUploadsOnlyWhatTheAppHasOffered() async throws {
            try await withPage("<input type=file aria-label=Photo>") { page in
                let ref = try await page.find("button", "Photo").ref ?? ""
                page.bridge.offeredFiles = [photo, UploadFile(name: "other.txt", data: Data([1]))]
                let refusal = "On offer: photo.svg, other.txt"
                let cases = [
                    ("[]", refusal), (#"["photo.svg","a.txt"]"#, refusal), ("7", refusal),
                    (#"["photo.svg"]"#, #"value="photo.svg""#),
                ]
                for (files, words) in cases {
                    let reply = try await page.bridge.runTool(
                        "upload", arguments: #"{"ref":"\#(ref)","files":\#(files)}"#)
                    XCTAssert(reply.text.contains(words), reply.text)
                }
                XCTAssertFalse(page.host.scripts.contains { $0.contains("other.txt") })
            }
        }
    }
#endif
