import Foundation

/// The pushed messages that one observer has yet to read. It is small: `poll` makes up for what it drops.
@MainActor
final class Inbox {
    private static let capacity = 16
    private let reader = Pending()
    private var messages: [String] = []
    private var isWoken = false

    func put(_ message: String) {
        guard messages.count < Self.capacity else { return wake() }
        messages.append(message)
        reader.failAll(CancellationError())
    }

    func wake() {
        isWoken = true
        reader.failAll(CancellationError())
    }

    /// The next message, or nil when it is time to ask the page.
    func take(patience: TimeInterval) async -> String? {
        if messages.isEmpty && !isWoken {
            try? await reader.wait(timeout: patience) { (_: Completion<Void>) in }
        }
        if !messages.isEmpty { return messages.removeFirst() }
        isWoken = false
        return nil
    }
}
