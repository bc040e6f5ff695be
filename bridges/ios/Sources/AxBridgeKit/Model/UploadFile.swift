import Foundation

/// A file for `upload`.
public struct UploadFile: Sendable, Hashable {
    public let name: String
    public let data: Data
    public let type: String?

    /// `name` has no folder in it. Without a `type`, such as `image/png`, the name decides.
    public init(name: String, data: Data, type: String? = nil) {
        self.name = name
        self.data = data
        self.type = type
    }
}

extension [UploadFile] {
    func toWire() throws -> JSON {
        guard count <= maxUploadFiles, reduce(0, { $0 + $1.data.count }) <= maxUploadBytes else {
            throw refusal(
                .limit, "an upload takes at most \(maxUploadFiles) files, of \(maxUploadBytes) bytes together")
        }
        return .array(
            map {
                .object([
                    "name": $0.name.json, "type": ($0.type ?? "").json, "data": $0.data.base64EncodedString().json,
                ])
            })
    }

    /// The offered files that a model has named. No other file goes to the page.
    func named(_ names: JSON?) throws -> [UploadFile] {
        if case .array(let wanted) = names {
            let found = wanted.compactMap { name in first { $0.name == name.text } }
            if !found.isEmpty, found.count == wanted.count { return found }
        }
        let offered = isEmpty ? "none" : map(\.name).joined(separator: ", ")
        throw refusal(.badRequest, "files must be a list of offered names. On offer: \(offered)")
    }
}
