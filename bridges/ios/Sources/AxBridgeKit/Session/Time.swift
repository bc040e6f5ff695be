import Foundation

func pause(_ seconds: TimeInterval) async throws {
    try await Task.sleep(nanoseconds: UInt64(seconds * 1e9))
}

/// A moment on the monotonic clock.
struct Deadline {
    private let end: Double

    init(in seconds: TimeInterval) { end = Self.now + seconds }

    var secondsLeft: TimeInterval { end - Self.now }
    var hasPassed: Bool { secondsLeft <= 0 }
    private static var now: Double { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }
}
