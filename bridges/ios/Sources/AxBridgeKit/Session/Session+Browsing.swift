import Foundation

/// What the web view does, not the page.
extension Session {
    /// Nothing is asked of the old page, so that one that breaks the runtime, or is not allowed, can be left.
    func navigate(_ url: URL) async throws -> Outcome {
        let isWeb = ["http", "https"].contains(url.scheme?.lowercased()) && url.host?.isEmpty == false
        guard isWeb || url.isFileURL || url.absoluteString == "about:blank" else {
            throw refusal(.badRequest, "give an http, https or file URL, or about:blank, not \(excerpt(url.absoluteString))")
        }
        try await load(url, resuming: nil)
        return try await arrive()
    }

    func back() async throws -> Outcome {
        var begun: Begun?
        do {
            begun = try await watch(settling)
        } catch let error as BridgeError {
            // Going back is how to leave a page that is not allowed.
            if error.code != .originDenied { throw error.assuming(.no) }
        }
        try await load(nil, resuming: begun)
        guard let begun else { return try await arrive() }
        return try await finish(begun)
    }

    func handleDialog(accept: Bool, text: String?) async throws -> Outcome? {
        guard accept || text == nil else { throw BridgeError(.badRequest, "text goes with accept: true") }
        try await link.answerDialog(accept: accept, text: text)
        guard let begun = interrupted else { return nil }
        interrupted = nil
        return try await finish(begun)
    }

    private func load(_ url: URL?, resuming begun: Begun?) async throws {
        do {
            try await link.load(url)
        } catch let error as BridgeError {
            throw noting(error.assuming(.unknown), interrupts: begun)
        }
    }
}
