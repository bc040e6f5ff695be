import Foundation

/// Waits that each end exactly once: by their answer, their deadline, `failAll` or cancellation.
@MainActor
final class Pending {
    private var failures: [UUID: @MainActor (any Error) -> Void] = [:]

    func wait<Value: Sendable>(
        timeout: TimeInterval, start: @MainActor (@escaping Completion<Value>) -> Void
    ) async throws -> Value {
        try Task.checkCancellation()
        let id = UUID()
        let timer = Task {
            try await pause(timeout)
            fail(
                id, BridgeError(.timeout, "the page did not answer in \(timeout) s; it may be busy or showing a dialog")
            )
        }
        defer { timer.cancel() }
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                failures[id] = { continuation.resume(throwing: $0) }
                start { [weak self] result in
                    if self?.failures.removeValue(forKey: id) != nil { continuation.resume(with: result) }
                }
            }
        } onCancel: {
            Task { await self.fail(id, CancellationError()) }
        }
    }

    func failAll(_ error: any Error) {
        for id in failures.keys { fail(id, error) }
    }

    private func fail(_ id: UUID, _ error: any Error) {
        failures.removeValue(forKey: id)?(error)
    }
}
