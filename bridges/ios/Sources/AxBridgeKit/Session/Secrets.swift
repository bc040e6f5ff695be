import Foundation

/// The host's part in keeping secrets: those that have a name, and those that must stay hidden on later pages.
/// Both the session and the main thread ask it, so a lock guards what it remembers.
final class Secrets: @unchecked Sendable {
    private struct Filled {
        let text: String
        let copies: Copies
        /// The document whose runtime hides it, and can reveal it.
        let home: String?
    }

    private static let maxFilled = 200
    private static let codeLength = 6
    private let options: BridgeOptions
    private let alwaysHidden: [Copies]
    private let lock = NSLock()
    private var filled: [Filled] = []
    private var typed = ""

    init(_ options: BridgeOptions) {
        self.options = options
        alwaysHidden = options.secrets.values.map { Copies(of: $0.value) }
    }

    var isEmpty: Bool { copies(outside: "").isEmpty }

    /// Naming one more secret must not reveal those that the bridge was told to keep.
    func added(to params: Params) throws -> Params {
        let given = Record(fields: params)
        let redact = try options.redact + given.items("redact", Record.string)
        let reveal = try given.items("reveal", Record.string)
        let lists = ["redact": redact, "reveal": reveal.isEmpty ? options.reveal : reveal]
        return params.merged(lists.filter { !$1.isEmpty }.mapValues(\.json))
    }

    func named(_ name: JSON) throws -> Secret {
        if let secret = name.text.flatMap({ options.secrets[$0] }) { return secret }
        let names = options.secrets.isEmpty ? "none" : options.secrets.keys.sorted().joined(separator: ", ")
        throw refusal(.badRequest, "there is no secret \(excerpt(name.text ?? name.source)). Secrets: \(names)")
    }

    /// A secret may be typed in parts, or filled one box at a time, so the parts also count as a whole.
    func remember(_ text: String, in documentId: String?, adds: Bool) {
        lock.lock()
        defer { lock.unlock() }
        if text.count == 1, typed.count < Self.codeLength { filled.removeAll { [typed] in $0.text == typed } }
        typed = adds || text.count == 1 ? typed + text : text
        for value in Set([text, typed]) {
            filled.removeAll { $0.text == value }
            filled.append(Filled(text: value, copies: Copies(of: value), home: documentId))
        }
        filled = filled.suffix(Self.maxFilled)
    }

    /// A scrubbed reply. The values are never sent to a later page, so only the host can do this.
    func decoded(_ raw: String?) throws -> Reply {
        do {
            var reply = try Reply(raw)
            let copies = copies(outside: reply.documentId ?? "")
            if !copies.isEmpty { reply.result.fields = Self.scrubbed(reply.result.fields, copies) }
            return reply
        } catch let error as BridgeError {
            throw scrubbed(error)
        }
    }

    func scrubbed(_ error: BridgeError) -> BridgeError {
        BridgeError(error.code, copies(outside: "").hide(error.message), dispatched: error.dispatched)
    }

    private func copies(outside documentId: String) -> [Copies] {
        lock.lock()
        defer { lock.unlock() }
        return alwaysHidden + filled.filter { $0.home != documentId }.map(\.copies)
    }

    private static func scrubbed(_ fields: Params, _ copies: [Copies]) -> Params {
        fields.reduce(into: [:]) { result, field in
            let hidden = scrubbed(field.value, copies)
            let isKeyword = hidden.text != field.value.text && field.key.matches(CopyRule.keywordKey)
            result[field.key] = isKeyword ? field.value : hidden
        }
    }

    private static func scrubbed(_ value: JSON, _ copies: [Copies]) -> JSON {
        switch value {
        case .string(let text): .string(copies.hide(text))
        case .array(let items): .array(items.map { scrubbed($0, copies) })
        case .object(let fields): .object(scrubbed(fields, copies))
        default: value
        }
    }
}
