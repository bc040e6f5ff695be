/// The app owns the web view's delegates, and forwards these events from them.
@MainActor
extension AxBridge {
    /// From `webView(_:didCommit:)`.
    public func didCommitNavigation() {
        transport.committed()
    }

    /// From `webView(_:didFinish:)`.
    public func didFinishNavigation() {
        transport.finished()
    }

    /// From `webView(_:didFailProvisionalNavigation:withError:)` and from `webView(_:didFail:withError:)`.
    public func didFailNavigation(_ error: any Error) {
        transport.loadFailed(error)
    }

    /// From `webViewWebContentProcessDidTerminate(_:)`. Calls give `gone` until `navigate`, or a hook for the next page.
    public func didTerminateWebContentProcess() {
        transport.processEnded()
    }
}
