import Foundation

let maxInteger = Int(Int32.max)

func checkRange(_ options: KeyValuePairs<String, Int?>, from least: Int) throws {
    for case (let name, let value?) in options where !(least...maxInteger).contains(value) {
        throw BridgeError(.badRequest, "\(name) must be from \(least) to \(maxInteger), not \(value)")
    }
}

func checkTimeout(_ seconds: TimeInterval, allowsZero: Bool = false) throws {
    guard (0...86_400).contains(seconds), allowsZero || seconds > 0 else {
        let least = allowsZero ? "0 or more" : "above 0"
        throw BridgeError(.badRequest, "timeout must be \(least) and at most 86400 s, not \(seconds)")
    }
}
