/// What only the host sees of an action: a new window, a download, and whether a navigation is coming.
@MainActor
final class Sightings {
    enum Kind: String, CaseIterable {
        case opened, download
    }

    /// The news of a download, or the app's own load of the same address, may follow the end of a load.
    private static let stayAfter = 0.25
    private static let latestEcho = 5.0
    private var seen: [Kind: String] = [:]
    private var echoes: [Kind: Deadline] = [:]
    private var stays: Deadline?
    private var wasLoading = false

    /// An action begins.
    func clear(isLoading: Bool) {
        wasLoading = isLoading
        seen = [:]
        stays = nil
    }

    func see(_ kind: Kind, _ value: String) {
        if echoes.removeValue(forKey: kind)?.hasPassed != false { seen[kind] = value }
    }

    /// A navigation has ended. A page that still answers, with no other load under way, has stayed.
    func loadEnded() {
        stays = Deadline(in: Self.stayAfter)
    }

    func params(isLoading: Bool) -> Params {
        if isLoading { stays = nil }
        var params = Params()
        for (kind, value) in seen { params[kind.rawValue] = value.json }
        if stays?.hasPassed == true { params["stayed"] = .bool(true) }
        // iOS has no beforeunload, so the page can't tell that a script has set its address.
        if isLoading, !wasLoading { params["leaving"] = .bool(true) }
        return params
    }

    /// The page often tells first. What the host then sees is not the next action's doing.
    func expectEchoes(of outcome: Params) {
        for kind in Kind.allCases where outcome[kind.rawValue] != nil && seen[kind] == nil {
            echoes[kind] = Deadline(in: Self.latestEcho)
        }
    }
}
