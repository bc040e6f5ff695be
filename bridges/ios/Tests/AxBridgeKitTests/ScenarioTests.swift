#if os(Linux)
    import XCTest

    @testable import AxBridgeKit

    /// Replays protocol/scenarios, whose README gives the format.
    final class ScenarioTests: XCTestCase {
        func testEveryScenario() async throws {
            let folder = projectRoot.appendingPathComponent("protocol/scenarios")
            let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter {
                $0.hasSuffix(".json")
            }
            XCTAssertFalse(names.isEmpty)
            for name in names.sorted() {
                let source = try String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)
                // In the page's world, where a scenario's scripts can reach both the page and the runtime.
                try await withPage("", isolated: false) { try await Replayer(page: $0).replay(source, named: name) }
            }
        }
    }

    private struct Mismatch: Error, CustomStringConvertible {
        let description: String
    }

    @MainActor
    private final class Replayer {
        private let page: Page
        private var bridge: AxBridge
        private var observer: Observer?
        private var observed: Snapshot?
        private var questions: [String] = []

        init(page: Page) { (self.page, bridge) = (page, page.bridge) }

        func replay(_ source: String, named name: String) async throws {
            let other = Server()
            defer { other.stop() }
            let file = page.server.addAnswer(
                headers: ["Content-Disposition": "attachment; filename=bill.zip"], body: "PK")
            let places = [
                "{origin}": page.server.origin, "{other}": other.origin, "{broken}": "\(page.server.addBroken())",
                "{empty}": "\(page.server.addAnswer(status: 204))", "{file}": "\(file)",
            ]
            let filled = places.reduce(source) { $0.replacingOccurrences(of: $1.key, with: $1.value) }
            let scenario = try XCTUnwrap(JSONParser.parse(filled).record)
            XCTAssertEqual(try scenario.int("version"), 1, name)
            for (path, body) in try scenario.required("pages", Record.strings) {
                for server in [page.server, other] { server.add(body, at: path) }
            }
            if let named = try scenario.record("secrets") { try await attach(with: named) }
            page.host.load(try XCTUnwrap(URL(string: "\(page.server.origin)/start")))
            try await until { !page.host.isLoading }
            for (index, step) in try scenario.items("steps", Record.record, required: true).enumerated() {
                do {
                    try await run(step)
                } catch {
                    return XCTFail("\(name), step \(index + 1): \(error)")
                }
            }
        }

        private func attach(with named: Record) async throws {
            var options = BridgeOptions(quietMs: 60)
            for name in named.fields.keys {
                let entry = try named.required(name, Record.record)
                options.secrets[name] = try Secret(
                    entry.required("value", Record.string), origins: entry.items("origins", Record.string))
            }
            await bridge.close()
            bridge = try AxBridge(host: page.host, allowedOrigins: [page.server.origin], options: options)
            page.host.bridge = bridge
        }

        private func run(_ step: Record) async throws {
            if let tool = try step.string("tool") {
                try await call(tool, step)
            } else if let given = try step.record("options") {
                try setOptions(given)
            } else if step.fields["asked"] != nil {
                if questions.json != step.fields["asked"] { throw Mismatch(description: "it asked \(questions)") }
                questions = []
            } else if let script = try step.string("script") {
                try await evaluate(script, until: step.string("gives"))
            } else if let part = try step.string("lose") {
                lose(part, after: try step.string("after") ?? "true")
            } else if try step.bool("observe") == true {
                observer = try await bridge.observe()
                observed = observer?.initialSnapshot
            } else if let isMuted = try step.bool("mute") {
                page.host.dropsPushes = isMuted
            } else if let name = try step.string("observed") {
                try await observe(until: name, needsReset: step.bool("reset") == true)
            } else {
                throw Mismatch(description: "the replayer doesn't know this step")
            }
        }

        private func call(_ tool: String, _ step: Record) async throws {
            let text = try await bridge.runTool(tool, arguments: step.fields["arguments"]?.source ?? "").text
            let fits = try text.range(of: step.required("reply", Record.string), options: .regularExpression) != nil
            let leaks = try step.string("without").map { text.contains($0) } ?? false
            let offers = step.fields["refs"].map { AxBridge.stepSchema(for: text).contains("\"enum\":" + $0.source) }
            if !fits || leaks || offers == false { throw Mismatch(description: "\(tool) replied \(quoted(text))") }
        }

        private func setOptions(_ given: Record) throws {
            bridge.toolOptions = try ToolOptions(
                profile: given.string("profile") == "small" ? .small : .full, dryRun: given.bool("dryRun") ?? false,
                firstScreen: given.bool("firstScreen") ?? true)
            guard let isAllowed = try given.bool("confirm") else { return }
            bridge.toolOptions.confirm = { [weak self] proposal in
                self?.questions.append("\(proposal.guess ?? ""): \(proposal.summary) at \(proposal.url)")
                return isAllowed
            }
        }

        private func evaluate(_ script: String, until wanted: String?) async throws {
            if let wanted {
                try await until { await (try? page.host.run(script)) == wanted }
            } else {
                try await page.host.run(script)
            }
        }

        private func lose(_ part: String, after condition: String) {
            page.host.divertsReply = { [host = page.host] script, completion in
                guard script.contains(part) else { return completion }
                host.divertsReply = nil
                return { _ in
                    Task {
                        try await self.evaluate("String(\(condition))", until: "true")
                        completion(.success(nil))
                    }
                }
            }
        }

        private func observe(until name: String, needsReset: Bool) async throws {
            var updates: [Update] = []
            if try XCTUnwrap(observed).findAll(name: name).isEmpty {
                updates = try await XCTUnwrap(observer).read { !$0.snapshot.findAll(name: name).isEmpty }
                observed = updates.last?.snapshot
            }
            if needsReset, !updates.contains(where: \.reset) { throw Mismatch(description: "there was no reset") }
        }
    }
#endif
