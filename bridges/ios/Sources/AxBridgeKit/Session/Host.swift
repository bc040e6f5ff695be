import Foundation

typealias Completion<Value> = @MainActor (Result<Value, BridgeError>) -> Void

/// Gives a picture that was taken as PNG, with the masks painted on. It is slow, so it runs off the main thread.
typealias PictureEncoder = @Sendable (Masks?) -> Data?

/// A web view, held weakly. It does each thing once; a completion may come late, or never.
@MainActor
protocol Host: AnyObject, Sendable {
    var isAlive: Bool { get }
    var isLoading: Bool { get }
    var url: URL? { get }

    /// In the main frame. Gives nil for a value that is not a string.
    func evaluate(_ script: String, completion: @escaping Completion<String?>)
    /// Does nothing unless `evaluate` runs its scripts in an isolated world.
    func alsoRunInPageWorld(_ script: String)
    /// In each later document and frame, in the page's own world. A script that is there already is not added again.
    func runAtDocumentStart(_ script: String)
    func screenshot(marks: Marks?, completion: @escaping Completion<PictureEncoder>)
    func load(_ url: URL)
    func goBack()
    /// Reports each change of `isLoading`, whether or not the app forwards its delegate's events.
    func onLoadingChange(_ notify: @escaping @MainActor () -> Void)
    /// Passes on the strings that the main frame posts to `webkit.messageHandlers[channel]`.
    func listen(on channel: String, receive: @escaping @MainActor (_ message: String, _ origin: String) -> Void)
    func stopListening(on channel: String)
    /// Runs `script` at the start of each later frame, in an isolated world, where `channel` is a handler with replies.
    func startRelays(_ script: String, on channel: String, receive: @escaping @MainActor (RelayMessage) -> Void)
    func stopRelays(on channel: String)
    /// Makes WebKit count that frame as one that the user has touched.
    func giveGesture(to relay: Relay, completion: @escaping Completion<Void>)
}
