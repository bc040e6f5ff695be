import AxBridgeKit
import Combine
import WebKit

/// Owns the web view, and forwards its events to the bridge.
@MainActor
final class Browser: NSObject, ObservableObject {
    /// Served on port 8000, the shop takes its payment frame from the other name of its own machine.
    private static let paymentOrigins = ["http://localhost:8000", "http://127.0.0.1:8000"]
    @Published var address = ""
    @Published private(set) var panel = PanelState()
    let webView: WKWebView
    let inspector: Inspector
    private let bridge: AxBridge
    private let shop = Bundle.main.bundleURL.appendingPathComponent("shop/index.html")

    override init() {
        let webView = WKWebView()
        // The address bar goes anywhere. A real app lists its own origins. Only a malformed list throws.
        let bridge = try! AxBridge(
            webView: webView, allowedOrigins: ["*"], frameOrigins: Self.paymentOrigins, early: true)
        self.webView = webView
        self.bridge = bridge
        inspector = Inspector(bridge)
        super.init()
        inspector.onChange = { [weak self] in self?.panel = $0 }
        webView.navigationDelegate = self
        webView.uiDelegate = self
        webView.accessibilityIdentifier = "ax_webview"
        #if DEBUG
            if #available(iOS 16.4, *) { webView.isInspectable = true }
        #endif
        // The launch argument `-start_url URL` arrives as a default.
        address = UserDefaults.standard.string(forKey: "start_url") ?? ""
        go()
    }

    func go() {
        let text = address.trimmingCharacters(in: .whitespacesAndNewlines)
        let hasScheme = text.range(of: "^https?://", options: [.regularExpression, .caseInsensitive]) != nil
        if text.isEmpty || text.hasPrefix(shop.absoluteString) {
            webView.loadFileURL(shop, allowingReadAccessTo: shop.deletingLastPathComponent())
        } else if let url = URL(string: hasScheme ? text : "https://" + text) {
            webView.load(URLRequest(url: url))
        } else {
            inspector.log(["not an address: \(text)"])
        }
    }
}

extension Browser: WKNavigationDelegate {
    func webView(_ webView: WKWebView, didCommit navigation: WKNavigation!) {
        bridge.didCommitNavigation()
        address = webView.url?.absoluteString ?? ""
    }

    func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!) {
        bridge.didFinishNavigation()
        inspector.start()
    }

    func webView(
        _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: any Error
    ) {
        bridge.didFailNavigation(error)
        inspector.log([error.localizedDescription])
    }

    func webView(_ webView: WKWebView, didFail navigation: WKNavigation!, withError error: any Error) {
        bridge.didFailNavigation(error)
        inspector.log([error.localizedDescription])
    }

    func webViewWebContentProcessDidTerminate(_ webView: WKWebView) {
        bridge.didTerminateWebContentProcess()
        // Start over with the shop, since the page may be the cause.
        address = ""
        go()
    }
}

extension Browser: WKUIDelegate {
    func webView(
        _ webView: WKWebView, runJavaScriptAlertPanelWithMessage message: String, initiatedByFrame frame: WKFrameInfo
    ) async {
        _ = await ask(message, from: frame)
    }

    func webView(
        _ webView: WKWebView, runJavaScriptConfirmPanelWithMessage message: String, initiatedByFrame frame: WKFrameInfo
    ) async -> Bool {
        await ask(message, from: frame) != nil
    }

    func webView(
        _ webView: WKWebView, runJavaScriptTextInputPanelWithPrompt prompt: String, defaultText: String?,
        initiatedByFrame frame: WKFrameInfo
    ) async -> String? {
        await ask(prompt, from: frame, field: defaultText ?? "")
    }

    /// The user's answer goes through the bridge, which then reports the action that the dialog held up. Nil is Cancel.
    private func ask(_ message: String, from frame: WKFrameInfo, field: String? = nil) async -> String? {
        guard var top = webView.window?.rootViewController else { return nil }
        while let above = top.presentedViewController { top = above }
        let alert = UIAlertController(title: nil, message: message, preferredStyle: .alert)
        if let field { alert.addTextField { $0.text = field } }
        let input = alert.textFields?.first
        alert.addAction(
            UIAlertAction(title: "Cancel", style: .cancel) { _ in self.inspector.answerDialog(accept: false, text: nil)
            })
        alert.addAction(
            UIAlertAction(title: "OK", style: .default) { _ in
                self.inspector.answerDialog(accept: true, text: input?.text)
            })
        return await withCheckedContinuation { continuation in
            bridge.didOpenDialog(message: message, frame: frame) { accept, text in
                continuation.resume(returning: accept ? text ?? "" : nil)
            }
            top.present(alert, animated: true, completion: nil)
        }
    }
}
