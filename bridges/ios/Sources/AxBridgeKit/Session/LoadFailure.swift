import Foundation

/// What WebKit told the app's delegate about a load that brought no page.
struct LoadFailure {
    let error: BridgeError
    /// The response became a download, or the app declined it. That fails `navigate`, but not a tap.
    let isHandedOver: Bool

    /// Nil where nothing went wrong: a newer load took this one's place, or the media player took it over.
    init?(_ cause: NSError) {
        let (cancelled, handledByPlugIn) = ((NSURLErrorDomain, -999), ("WebKitErrorDomain", 204))
        let interruptedByPolicy = ("WebKitErrorDomain", 102)
        let kind = (cause.domain, cause.code)
        if kind == cancelled || kind == handledByPlugIn { return nil }
        isHandedOver = kind == interruptedByPolicy
        let words = excerpt(cause.localizedDescription, limit: 300)
        error = BridgeError(.loadFailed, "the page did not load: \(words)", dispatched: .yes)
    }
}
