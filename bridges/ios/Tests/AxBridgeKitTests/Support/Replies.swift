import XCTest

let projectRoot = (0..<6).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }

/// The cases of a file in tests/replies.
func cases(in file: String) throws -> [[String: Any]] {
    let text = try String(contentsOf: projectRoot.appendingPathComponent("tests/replies/\(file)"), encoding: .utf8)
    return try XCTUnwrap((foundation(text) as? [String: Any])?["cases"] as? [[String: Any]])
}

func foundation(_ text: String) throws -> Any {
    try JSONSerialization.jsonObject(with: Data(text.utf8), options: .fragmentsAllowed)
}

func envelope(_ result: String) -> String { #"{"v":1,"ok":true,"result":\#(result)}"# }

extension [String: Any] {
    func string(_ key: String) -> String? { self[key] as? String }
}
