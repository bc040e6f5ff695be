#if canImport(WebKit)
    import Foundation
    import WebKit

    /// Calls the bridge's hooks, and then the app's `WKNavigationDelegate`.
    final class NavigationProxy: DelegateProxy {
        override class var onlyWithTheApp: Set<String> {
            [
                // Without it, WebKit loads the page again by itself.
                "webViewWebContentProcessDidTerminate:",
                "webView:decidePolicyForNavigationAction:decisionHandler:",
                "webView:decidePolicyForNavigationAction:preferences:decisionHandler:",
                "webView:navigationResponse:didBecomeDownload:",
            ]
        }
    }

    @MainActor
    extension NavigationProxy: WKNavigationDelegate {
        var app: (any WKNavigationDelegate)? { target as? any WKNavigationDelegate }

        func webView(_ webView: WKWebView, didCommit navigation: WKNavigation!) {
            bridge?.didCommitNavigation()
            app?.webView?(webView, didCommit: navigation)
        }

        func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!) {
            bridge?.didFinishNavigation()
            app?.webView?(webView, didFinish: navigation)
        }

        func webView(_ webView: WKWebView, didFail navigation: WKNavigation!, withError error: any Error) {
            bridge?.didFailNavigation(error)
            app?.webView?(webView, didFail: navigation, withError: error)
        }

        func webView(
            _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: any Error
        ) {
            bridge?.didFailNavigation(error)
            app?.webView?(webView, didFailProvisionalNavigation: navigation, withError: error)
        }

        func webViewWebContentProcessDidTerminate(_ webView: WKWebView) {
            bridge?.didTerminateWebContentProcess()
            app?.webViewWebContentProcessDidTerminate?(webView)
        }

        func webView(_ webView: WKWebView, navigationResponse: WKNavigationResponse, didBecome download: WKDownload) {
            if let name = navigationResponse.response.suggestedFilename { bridge?.didBeginDownload(named: name) }
            app?.webView?(webView, navigationResponse: navigationResponse, didBecome: download)
        }

        func webView(
            _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction,
            decisionHandler: @escaping @MainActor (WKNavigationActionPolicy) -> Void
        ) {
            let decide: @MainActor (WKNavigationActionPolicy) -> Void = { [weak bridge] policy in
                if policy == .cancel { bridge?.didDecline(navigationAction) }
                decisionHandler(policy)
            }
            app?.webView?(webView, decidePolicyFor: navigationAction, decisionHandler: decide) ?? decide(.allow)
        }

        func webView(
            _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction,
            preferences: WKWebpagePreferences,
            decisionHandler: @escaping @MainActor (WKNavigationActionPolicy, WKWebpagePreferences) -> Void
        ) {
            let decide: @MainActor (WKNavigationActionPolicy, WKWebpagePreferences) -> Void = { [weak bridge] in
                if $0 == .cancel { bridge?.didDecline(navigationAction) }
                decisionHandler($0, $1)
            }
            app?.webView?(webView, decidePolicyFor: navigationAction, preferences: preferences, decisionHandler: decide)
                ?? decide(.allow, preferences)
        }
    }

    extension AxBridge {
        @MainActor fileprivate func didDecline(_ action: WKNavigationAction) {
            if action.targetFrame?.isMainFrame == true { didDeclineNavigation() }
        }
    }
#endif
