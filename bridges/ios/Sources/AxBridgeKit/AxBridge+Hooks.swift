/// The app owns the web view's delegates, and forwards these events from them.
@MainActor
extension AxBridge {
    /// From `webView(_:didCommit:)`.
    public func didCommitNavigation() {
        link.documentEnded(BridgeError(.navigated, "the page navigated before it answered"))
    }

    /// From `webView(_:didFinish:)`.
    public func didFinishNavigation() {
        link.wakeObservers()
    }

    /// From `webView(_:didFailProvisionalNavigation:withError:)`.
    public func didFailNavigation(_ error: any Error) {
        link.loadFailed(error)
    }

    /// From `webViewWebContentProcessDidTerminate(_:)`. The bridge works again once a page is loaded.
    public func didTerminateWebContentProcess() {
        link.documentEnded(BridgeError(.gone, "the page's process ended; load the page again"))
    }

    /// From the alert, confirm and prompt methods of `WKUIDelegate`. `handleDialog` calls `answer`, exactly once.
    public func didOpenDialog(message: String, answer: @escaping @MainActor (_ accept: Bool, _ text: String?) -> Void) {
        link.dialogOpened(Dialog(message: message, answer: answer))
    }
}
