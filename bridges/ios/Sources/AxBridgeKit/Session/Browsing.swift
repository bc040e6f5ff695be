import Foundation

/// What the web view does, not the page.
struct Browsing {
    let actor: Actor
    /// For a tool: the budget of the reply that comes with each outcome.
    var maxTokens: Int?
    private var transport: Transport { actor.session.transport }

    /// Nothing is asked of the old page, so that one that breaks the runtime, or is not allowed, can be left.
    func navigate(_ url: URL) async throws -> Reply {
        let matches = { (pattern: String) in
            url.absoluteString.range(of: pattern, options: [.regularExpression, .caseInsensitive]) != nil
        }
        guard url.isFileURL || matches(navigableUrl) || (matches(appUrl) && transport.origins.names(url)) else {
            let given = excerpt(url.absoluteString)
            throw refusal(
                .badRequest, "give an http, https or file URL, one of the app's own, or about:blank, not \(given)")
        }
        do {
            return try await actor.inTurn { try await load(url, as: nil) }
        } catch let error as BridgeError where error.code == .loadFailed {
            // As in release 0.1.0.
            throw BridgeError(.noReply, error.message, dispatched: .unknown)
        }
    }

    func back() async throws -> Reply {
        try await actor.inTurn {
            var started: StartedAction?
            do {
                started = try await actor.watch()
            } catch let error as BridgeError {
                // Going back is how to leave a page that is not allowed.
                if error.code != .originDenied { throw error.assuming(.no) }
            }
            return try await load(nil, as: started)
        }
    }

    /// The page's origin is checked before and after, since no script can guard a picture.
    func screenshot(mask: Bool, marks: Marks? = nil) async throws -> Data {
        try await checkOriginInPage()
        let first = mask ? try await Masks(of: actor.session) : nil
        let encode = try await transport.screenshot(marks: marks)
        let masks = try await first?.until(Masks(of: actor.session))
        try await checkOriginInPage()
        guard let image = encode(masks) else { throw BridgeError(.noReply, "the web view gave no image") }
        return image
    }

    func handleDialog(accept: Bool, text: String?) async throws -> Reply? {
        guard accept || text == nil else { throw BridgeError(.badRequest, "text goes with accept: true") }
        return try await actor.inTurn {
            try await transport.answerDialog(accept: accept, text: text)
            return try await actor.resume(maxTokens: maxTokens)
        }
    }

    /// With no URL, it goes back.
    private func load(_ url: URL?, as started: StartedAction?) async throws -> Reply {
        do {
            try await transport.load(url)
        } catch let error as BridgeError {
            throw await actor.noting(error.assuming(.unknown), interrupts: started)
        }
        guard let started else { return try await actor.arrive(maxTokens: maxTokens) }
        return try await actor.finish(started, maxTokens: maxTokens)
    }

    private func checkOriginInPage() async throws {
        let allowed = #"{"v":1,"ok":true,"result":{}}"#
        _ = try Reply(await transport.evaluate("'\(allowed)'"))
    }
}
