import Foundation

/// The document in one frame of another origin. It asks for a script, posts what that gave, and asks again.
@MainActor
final class Relay {
    typealias Answer = @MainActor (_ script: String?) -> Void

    private struct Job {
        let id: UUID
        let script: String
        let completion: Completion<String>
    }

    private static let gone = BridgeError(.gone, "the frame has gone")
    /// The platform's word, not the frame's.
    nonisolated let origin: String
    /// The host's own handle on the frame.
    let frame: AnyObject?
    /// Where it last said that it is.
    var place: String?
    var hasHadGesture = false
    /// It did not answer in time, and is sent nothing until it does.
    private(set) var isSilent = false
    private var isGone = false
    private var queue: [Job] = []
    private var running: Job?
    private var asking: Answer?

    init(origin: String, frame: AnyObject?) {
        self.origin = origin
        self.frame = frame
    }

    /// A script whose wait has ended is never sent later.
    func run(_ script: String, among calls: Pending, timeout: TimeInterval, acts: Bool = false) async throws -> String {
        let id = UUID()
        var isQueued = false
        defer { queue.removeAll { $0.id == id } }
        do {
            if isGone { throw Self.gone }
            if isSilent { throw BridgeError(.timeout, "the frame does not answer") }
            return try await calls.wait(timeout: timeout) { completion in
                queue.append(Job(id: id, script: script, completion: completion))
                isQueued = true
                sendNext()
            }
        } catch let error as BridgeError {
            if error.code == .timeout { isSilent = true }
            let wasSent = isQueued && !queue.contains { $0.id == id }
            throw acts && !wasSent ? error.assuming(.no) : error
        }
    }

    func asked(after result: String, answer: @escaping Answer) {
        running?.completion(.success(result))
        running = nil
        isSilent = false
        asking?(nil)
        asking = answer
        sendNext()
    }

    func end() {
        isGone = true
        running?.completion(.failure(Self.gone))
        for job in queue { job.completion(.failure(Self.gone)) }
        asking?(nil)
        (running, asking) = (nil, nil)
    }

    private func sendNext() {
        guard let answer = asking, !queue.isEmpty else { return }
        let job = queue.removeFirst()
        (running, asking) = (job, nil)
        answer(job.script)
    }
}
