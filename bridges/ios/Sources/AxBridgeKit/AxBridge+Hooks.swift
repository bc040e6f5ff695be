import Foundation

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

    /// When you answer `webView(_:decidePolicyFor:)` with `.cancel`, so that no action waits for that page.
    public func didDeclineNavigation() {
        transport.sightings.loadEnded()
    }

    /// From `download(_:decideDestinationUsing:suggestedFilename:)`, so that the action's outcome names the file.
    public func didBeginDownload(named name: String) {
        transport.sightings.see(.download, name)
        transport.sightings.loadEnded()
    }

    /// From `webView(_:createWebViewWith:for:windowFeatures:)`, so that the action's outcome gives the address.
    public func didOpenWindow(_ url: URL) {
        transport.sightings.see(.opened, url.absoluteString)
    }

    /// From `webViewWebContentProcessDidTerminate(_:)`. Calls give `gone` until `navigate`, or a hook for the next page.
    public func didTerminateWebContentProcess() {
        transport.processEnded()
    }
}
