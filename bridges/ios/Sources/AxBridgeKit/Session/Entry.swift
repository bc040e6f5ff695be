import Foundation

/// The wire's parameters of an action, and the text that it enters unless that is a named secret.
struct Entry: Sendable {
    private(set) var params: Params
    private let text: String?
    private let adds: Bool
    private let secrets: Secrets

    /// A named secret gets into the parameters, or a tool's arguments, only on a page of one of its origins.
    init(of method: String, _ params: Params, in session: Session) async throws {
        let action = method == "tool" ? params["name"]?.text ?? "" : method
        let arguments = params["arguments"]?.record?.fields
        var given = arguments ?? params
        let isTyping = action == "type" || given["append"] == .bool(true)
        (self.params, adds, secrets) = (params, isTyping, session.transport.secrets)
        text = secretActions.contains(action) ? given["text"]?.text : nil
        guard secretActions.contains(action), let name = given.removeValue(forKey: "secret") else { return }
        guard given["text"] == nil else { throw refusal(.badRequest, "give text or secret, not both") }
        let secret = try secrets.named(name)
        let origin = try await Self.origin(in: session)
        guard secret.origins.contains(origin) else {
            let own = secret.origins.joined(separator: ", ")
            throw refusal(.originDenied, "that secret is for \(own), not for \(excerpt(origin))")
        }
        given["text"] = secret.value.json
        self.params = arguments == nil ? given : params.merged(["arguments": .object(given)])
        self.params["origins"] = secret.origins.json
    }

    func remember(in documentId: String?) {
        if let text { secrets.remember(text, in: documentId, adds: adds) }
    }

    /// Not from the runtime, which a page can replace.
    private static func origin(in session: Session) async throws -> String {
        do {
            return try await session.transport.evaluate("location.origin", in: session.relay) ?? ""
        } catch let error as BridgeError {
            throw error.assuming(.no)
        }
    }
}
