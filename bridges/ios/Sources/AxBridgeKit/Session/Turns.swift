import Foundation

/// Lets tasks through one at a time, in the order in which they came. An actor alone would interleave them.
actor Turns {
    private var isTaken = false
    private var queue: [(id: UUID, waiter: CheckedContinuation<Void, any Error>)] = []

    func take<Value: Sendable>(_ work: @Sendable () async throws -> Value) async throws -> Value {
        try Task.checkCancellation()
        if isTaken { try await wait() }
        isTaken = true
        defer { pass() }
        return try await work()
    }

    private func wait() async throws {
        let id = UUID()
        try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { queue.append((id, $0)) }
        } onCancel: {
            Task { await self.leave(id) }
        }
    }

    private func pass() {
        if queue.isEmpty { isTaken = false } else { queue.removeFirst().waiter.resume() }
    }

    private func leave(_ id: UUID) {
        guard let index = queue.firstIndex(where: { $0.id == id }) else { return }
        queue.remove(at: index).waiter.resume(throwing: CancellationError())
    }
}
