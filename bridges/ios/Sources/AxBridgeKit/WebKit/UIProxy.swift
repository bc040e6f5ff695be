#if canImport(WebKit)
    import Foundation
    import WebKit

    /// Keeps the dialogs that an action opens for `handleDialog`, and leaves all else to the app's `WKUIDelegate`.
    /// Where that has no method for a dialog, the answer is WebKit's own: Cancel.
    final class UIProxy: DelegateProxy {}

    @MainActor
    extension UIProxy: WKUIDelegate {
        var app: (any WKUIDelegate)? { target as? any WKUIDelegate }

        func webView(
            _ webView: WKWebView, createWebViewWith configuration: WKWebViewConfiguration,
            for navigationAction: WKNavigationAction, windowFeatures: WKWindowFeatures
        ) -> WKWebView? {
            if let url = navigationAction.request.url { bridge?.didOpenWindow(url) }
            return app?.webView?(
                webView, createWebViewWith: configuration, for: navigationAction, windowFeatures: windowFeatures)
        }

        func webView(
            _ webView: WKWebView, runJavaScriptAlertPanelWithMessage message: String,
            initiatedByFrame frame: WKFrameInfo, completionHandler: @escaping @MainActor () -> Void
        ) {
            guard let ended = offer(message, from: frame, answer: { _, _ in completionHandler() }) else { return }
            let answer: @MainActor () -> Void = {
                ended()
                completionHandler()
            }
            app?.webView?(
                webView, runJavaScriptAlertPanelWithMessage: message, initiatedByFrame: frame, completionHandler: answer
            )
                ?? answer()
        }

        func webView(
            _ webView: WKWebView, runJavaScriptConfirmPanelWithMessage message: String,
            initiatedByFrame frame: WKFrameInfo, completionHandler: @escaping @MainActor (Bool) -> Void
        ) {
            guard let ended = offer(message, from: frame, answer: { accept, _ in completionHandler(accept) }) else {
                return
            }
            let answer: @MainActor (Bool) -> Void = {
                ended()
                completionHandler($0)
            }
            app?.webView?(
                webView, runJavaScriptConfirmPanelWithMessage: message, initiatedByFrame: frame,
                completionHandler: answer) ?? answer(false)
        }

        func webView(
            _ webView: WKWebView, runJavaScriptTextInputPanelWithPrompt prompt: String, defaultText: String?,
            initiatedByFrame frame: WKFrameInfo, completionHandler: @escaping @MainActor (String?) -> Void
        ) {
            let ended = offer(prompt, from: frame) { completionHandler($0 ? $1 ?? defaultText ?? "" : nil) }
            guard let ended else { return }
            let answer: @MainActor (String?) -> Void = {
                ended()
                completionHandler($0)
            }
            app?.webView?(
                webView, runJavaScriptTextInputPanelWithPrompt: prompt, defaultText: defaultText,
                initiatedByFrame: frame, completionHandler: answer) ?? answer(nil)
        }

        /// As `Transport.offer`.
        private func offer(
            _ message: String, from frame: WKFrameInfo, answer: @escaping @MainActor (Bool, String?) -> Void
        )
            -> (@MainActor () -> Void)?
        {
            guard let bridge else { return {} }
            return bridge.transport.offer(Dialog(message: message, origin: origin(of: frame), answer: answer))
        }
    }
#endif
