#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    /// A loaded page and the bridge to it.
    @MainActor
    struct Page {
        let server: Server
        let host: GTKHost
        let bridge: AxBridge

        func find(_ role: String, _ name: String) async throws -> Node {
            try await bridge.snapshot().find(role: role, name: name)
        }

        func expect(_ expression: String, is value: String, file: StaticString = #filePath, line: UInt = #line)
            async throws
        {
            let found = try await host.run("String(\(expression))")
            XCTAssertEqual(found, value, file: file, line: line)
        }
    }

    @MainActor
    func withPage(
        _ body: String, isolated: Bool = true, frameOrigins: [String] = [], options: BridgeOptions = .init(quietMs: 60),
        test: @MainActor (Page) async throws -> Void
    ) async throws {
        guard GTK.isRunning else {
            let reason = "there is no display; run the tests under xvfb-run"
            if ProcessInfo.processInfo.environment["CI"] == "true" { return XCTFail(reason) }
            throw XCTSkip(reason)
        }
        let (server, host) = (Server(), GTKHost(isolated: isolated))
        // The web process starts under a deadline of its own, so that tests can give the bridge a short one.
        host.load(server.add(body))
        try await until { !host.isLoading }
        let bridge = try AxBridge(
            host: host, allowedOrigins: [server.origin], frameOrigins: frameOrigins, options: options)
        host.bridge = bridge
        do {
            try await test(Page(server: server, host: host, bridge: bridge))
        } catch {
            XCTFail("\(error)")
        }
        await bridge.close()
        host.destroy()
    }

    @MainActor
    func until(_ condition: @MainActor () async throws -> Bool) async throws {
        let deadline = Deadline(in: 60)
        while try await !condition() {
            if deadline.hasPassed { throw BridgeError(.timeout, "the test's condition never came true") }
            try await pause(0.01)
        }
    }

    @MainActor @discardableResult
    func expectError<Value>(
        _ code: BridgeError.Code, _ dispatched: BridgeError.Dispatched? = nil, file: StaticString = #filePath,
        line: UInt = #line, _ call: @MainActor () async throws -> Value
    ) async -> String {
        do {
            _ = try await call()
            XCTFail("no error", file: file, line: line)
            return ""
        } catch {
            XCTAssertEqual((error as? BridgeError)?.code, code, "\(error)", file: file, line: line)
            XCTAssertEqual((error as? BridgeError)?.dispatched, dispatched, file: file, line: line)
            return "\(error)"
        }
    }

    extension Observer {
        /// The updates up to the first that fits.
        func read(until isLast: @escaping @Sendable (Update) -> Bool) async throws -> [Update] {
            let reader = Task {
                var seen: [Update] = []
                for await update in updates {
                    seen.append(update)
                    if isLast(update) { return seen }
                }
                throw BridgeError(.gone, "the stream ended after \(seen.count) updates")
            }
            let watchdog = Task {
                try await pause(30)
                reader.cancel()
            }
            defer { watchdog.cancel() }
            return try await reader.value
        }

        func read(untilButton name: String) async throws -> [Update] {
            try await read { !$0.snapshot.findAll(role: "button", name: name).isEmpty }
        }
    }
#endif
