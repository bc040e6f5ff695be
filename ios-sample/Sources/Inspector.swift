import AxBridgeKit
import Foundation

enum Action: String, CaseIterable {
    case click, fill, select, check, uncheck, press, upload
}

/// What the panel shows.
struct PanelState {
    var options = SnapshotOptions()
    var rows: [Row] = []
    var changes: [String] = []
    var status = "0 no reply"
    var reply = ""
}

/// Makes the panel's calls to the bridge.
@MainActor
final class Inspector {
    private static let maxLog = 200
    private static let maxReply = 100_000
    /// A real app reads a file that its user has chosen.
    private static let picture = UploadFile(
        name: "sample.svg", data: Data("<svg xmlns='http://www.w3.org/2000/svg' width='4' height='3'/>".utf8))

    var onChange: (PanelState) -> Void = { _ in }
    private let bridge: AxBridge
    private var state = PanelState() { didSet { onChange(state) } }
    private var observing: Task<Void, Never>?
    private var replies = 0

    init(_ bridge: AxBridge) {
        self.bridge = bridge
    }

    /// Safe to repeat: one observer follows every navigation.
    func start() {
        if observing == nil { use(state.options) }
    }

    func nextMode() {
        var options = state.options
        options.mode = options.mode.next
        use(options)
    }

    func nextFormat() {
        var options = state.options
        options.format = options.format.next
        use(options)
    }

    func snapshot() {
        run { [self] in try await succeed("snapshot", bridge.snapshot(state.options).toJson()) }
    }

    func logs() {
        run { [self] in
            let json = try await JSONEncoder().encode(["logs": bridge.logs()])
            succeed("logs", String(decoding: json, as: UTF8.self))
        }
    }

    func act(_ action: Action, on node: Node, text: String) {
        run { [self] in
            switch action {
            case .click: try await report(bridge.click(node))
            case .fill: try await report(bridge.fill(node, text))
            case .select: try await report(bridge.select(node, text))
            case .check: try await report(bridge.check(node, true))
            case .uncheck: try await report(bridge.check(node, false))
            case .press: try await report(bridge.press(node, text))
            case .upload: try await report(bridge.upload(node, files: [Self.picture]))
            }
        }
    }

    func answerDialog(accept: Bool, text: String?) {
        run { [self] in
            if let outcome = try await bridge.handleDialog(accept: accept, text: text) { report(outcome) }
        }
    }

    func log(_ news: [String]) {
        state.changes = Array((news + state.changes).prefix(Self.maxLog))
    }

    private func use(_ options: SnapshotOptions) {
        state.options = options
        observing?.cancel()
        observing = Task {
            do {
                try await follow(options)
            } catch {
                if Task.isCancelled { return }
                observing = nil
                log(["\(error)"])
            }
        }
    }

    private func follow(_ options: SnapshotOptions) async throws {
        let observer = try await bridge.observe(options)
        show(observer.initialSnapshot)
        for await update in observer.updates {
            log(update.reset ? ["reset \(update.url)"] : update.changes.map { "\($0.op.rawValue) \($0.node.label)" })
            show(update.snapshot)
        }
    }

    private func show(_ snapshot: Snapshot) {
        if !Task.isCancelled { state.rows = Row.all(in: snapshot) }
    }

    private func run(_ call: @escaping @MainActor () async throws -> Void) {
        Task {
            do {
                try await call()
            } catch let error as BridgeError {
                fail(error.code, error.message, error.dispatched)
            } catch {
                fail(.internal, "\(error)")
            }
        }
    }

    private func report(_ outcome: Outcome) {
        succeed(outcome.effect.rawValue, outcome.toJson())
    }

    private func succeed(_ summary: String, _ result: String) {
        let reply = #"{"v":1,"ok":true,"result":\#(result)}"#
        guard reply.utf16.count <= Self.maxReply else {
            return fail(.limit, "the panel shows replies of up to \(Self.maxReply) characters")
        }
        publish("ok \(summary)", reply)
    }

    private func fail(_ code: BridgeError.Code, _ message: String, _ dispatched: BridgeError.Dispatched? = nil) {
        var fields = ["code": code.rawValue, "message": message]
        fields["dispatched"] = dispatched?.rawValue
        let error = String(decoding: (try? JSONEncoder().encode(fields)) ?? Data(), as: UTF8.self)
        publish("error \(code.rawValue): \(message)", #"{"v":1,"ok":false,"error":\#(error)}"#)
    }

    private func publish(_ status: String, _ reply: String) {
        replies += 1
        state.reply = reply
        state.status = "\(replies) \(status)"
    }
}

extension CaseIterable where Self: Equatable {
    fileprivate var next: Self {
        let all = Array(Self.allCases)
        return all[((all.firstIndex(of: self) ?? 0) + 1) % all.count]
    }
}
