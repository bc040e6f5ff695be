import Foundation

/// The pushed messages that one observer has yet to read. It is small: `poll` makes up for what it drops.
@MainActor
final class Inbox {
    enum Event: Equatable {
        case pushed(String)
        /// The page may have changed with no message to say so.
        case woken
        case silence
    }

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

    func take(patience: TimeInterval) async -> Event {
        if messages.isEmpty && !isWoken {
            try? await reader.wait(timeout: patience) { (_: Completion<Void>) in }
        }
        if !messages.isEmpty { return .pushed(messages.removeFirst()) }
        defer { isWoken = false }
        return isWoken ? .woken : .silence
    }
}
