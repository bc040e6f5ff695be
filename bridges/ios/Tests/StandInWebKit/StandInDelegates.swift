// A stand-in, not WebKit: what the delegate proxies use. Nothing here ever runs.
//
// Only Objective-C can make a protocol's method optional. An optional value that can be called lets Linux type-check
// the same expression, `delegate.webView?(view, didCommit: navigation)`.
import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

@MainActor public protocol WKNavigationDelegate: NSObjectProtocol {}
@MainActor public protocol WKUIDelegate: NSObjectProtocol {}

extension WKNavigationDelegate {
    public var webView: NavigationMethods? { nil }
    public var webViewWebContentProcessDidTerminate: ((WKWebView) -> Void)? { nil }
}

extension WKUIDelegate {
    public var webView: UIMethods? { nil }
}

@MainActor public struct NavigationMethods {
    public func callAsFunction(_ webView: WKWebView, didCommit: WKNavigation!) {}
    public func callAsFunction(_ webView: WKWebView, didFinish: WKNavigation!) {}
    public func callAsFunction(_ webView: WKWebView, didFail: WKNavigation!, withError: any Error) {}
    public func callAsFunction(_ webView: WKWebView, didFailProvisionalNavigation: WKNavigation!, withError: any Error)
    {}
    public func callAsFunction(_ webView: WKWebView, navigationResponse: WKNavigationResponse, didBecome: WKDownload) {}

    public func callAsFunction(
        _ webView: WKWebView, decidePolicyFor: WKNavigationAction,
        decisionHandler: @escaping @MainActor (WKNavigationActionPolicy) -> Void
    ) {}

    public func callAsFunction(
        _ webView: WKWebView, decidePolicyFor: WKNavigationAction, preferences: WKWebpagePreferences,
        decisionHandler: @escaping @MainActor (WKNavigationActionPolicy, WKWebpagePreferences) -> Void
    ) {}
}

@MainActor public struct UIMethods {
    public func callAsFunction(
        _ webView: WKWebView, createWebViewWith: WKWebViewConfiguration, for action: WKNavigationAction,
        windowFeatures: WKWindowFeatures
    ) -> WKWebView? { nil }

    public func callAsFunction(
        _ webView: WKWebView, runJavaScriptAlertPanelWithMessage: String, initiatedByFrame: WKFrameInfo,
        completionHandler: @escaping @MainActor () -> Void
    ) {}

    public func callAsFunction(
        _ webView: WKWebView, runJavaScriptConfirmPanelWithMessage: String, initiatedByFrame: WKFrameInfo,
        completionHandler: @escaping @MainActor (Bool) -> Void
    ) {}

    public func callAsFunction(
        _ webView: WKWebView, runJavaScriptTextInputPanelWithPrompt: String, defaultText: String?,
        initiatedByFrame: WKFrameInfo, completionHandler: @escaping @MainActor (String?) -> Void
    ) {}
}

public enum WKNavigationActionPolicy: Int, Sendable {
    case cancel, allow, download
}

@MainActor public class WKNavigationAction: NSObject {
    public var targetFrame: WKFrameInfo? { fatalError() }
    public var request: URLRequest { fatalError() }
}

@MainActor public class WKNavigationResponse: NSObject {
    public var response: URLResponse { fatalError() }
}

@MainActor public class WKDownload: NSObject {}
@MainActor public class WKWebpagePreferences: NSObject {}
@MainActor public class WKWindowFeatures: NSObject {}

// swift-format-ignore
public enum objc_AssociationPolicy {
    case OBJC_ASSOCIATION_RETAIN
}

// swift-format-ignore
public func objc_setAssociatedObject(_ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy) {}
