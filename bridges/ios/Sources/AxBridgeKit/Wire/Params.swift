/// The parameters of a call to the runtime.
typealias Params = [String: JSON]

extension Params {
    func merged(_ winners: Params) -> Params { merging(winners) { $1 } }
}

protocol Param {
    var json: JSON { get }
}

extension Bool: Param {
    var json: JSON { .bool(self) }
}

extension Int: Param {
    var json: JSON { .int(self) }
}

extension Double: Param {
    var json: JSON { .double(self) }
}

extension String: Param {
    var json: JSON { .string(self) }
}

extension Array: Param where Element: Param {
    var json: JSON { .array(map(\.json)) }
}

extension SnapshotOptions {
    /// A `Snapshot` has its tree in both formats.
    func paramsWithTree() throws -> Params {
        try params().merged(["includeTree": .bool(format == .text)])
    }
}
