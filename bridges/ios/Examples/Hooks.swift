import AxBridgeKit
import WebKit

@MainActor final class Delegate: NSObject, WKNavigationDelegate, WKUIDelegate {
    let bridge: AxBridge
    init(bridge: AxBridge) { self.bridge = bridge }

    func webView(_ view: WKWebView, didCommit navigation: WKNavigation!) { bridge.didCommitNavigation() }
    func webView(_ view: WKWebView, didFinish navigation: WKNavigation!) { bridge.didFinishNavigation() }
    func webViewWebContentProcessDidTerminate(_ view: WKWebView) { bridge.didTerminateWebContentProcess() }

    func webView(_ view: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: any Error)
    {
        bridge.didFailNavigation(error)
    }

    func webView(_ view: WKWebView, didFail navigation: WKNavigation!, withError error: any Error) {
        bridge.didFailNavigation(error)
    }

    // Alerts and prompts go the same way.
    func webView(
        _ view: WKWebView, runJavaScriptConfirmPanelWithMessage message: String, initiatedByFrame frame: WKFrameInfo,
        completionHandler: @escaping @MainActor (Bool) -> Void
    ) {
        bridge.didOpenDialog(message: message, frame: frame) { accept, _ in completionHandler(accept) }
    }
}
