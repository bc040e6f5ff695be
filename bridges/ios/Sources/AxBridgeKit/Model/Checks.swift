import Foundation

let maxInteger = Int(Int32.max)

func checkRange<Number: Comparable & Numeric>(
    _ name: String, _ value: Number?, from least: Number, to most: Number = 2_147_483_647,
    dispatched: BridgeError.Dispatched? = nil
) throws {
    guard let value, !(least...most).contains(value) else { return }
    throw BridgeError(.badRequest, "\(name) must be from \(least) to \(most), not \(value)", dispatched: dispatched)
}

func checkTimeout(_ seconds: TimeInterval, allowsZero: Bool = false) throws {
    guard (0...86_400).contains(seconds), allowsZero || seconds > 0 else {
        let least = allowsZero ? "0 or more" : "above 0"
        throw BridgeError(.badRequest, "timeout must be \(least) and at most 86400 s, not \(seconds)")
    }
}
