// A stand-in, not WebKit: the declarations that the adapter and the examples use, after WebKit's public headers.
// It lets Linux type-check them. Nothing here ever runs.
@_exported import Foundation

#if canImport(FoundationNetworking)
    @_exported import FoundationNetworking
#endif

// swift-format-ignore: AlwaysUseLowerCamelCase
public let WKErrorDomain = "WKErrorDomain"

public struct WKError {
    public enum Code: Int {
        case unknown = 1
        case webContentProcessTerminated, webViewInvalidated
        case javaScriptInvalidFrameTarget = 12
        case navigationAppBoundDomain, javaScriptAppBoundDomain
    }
}

// Foundation has key-value observing only on Apple's systems.
public class NSKeyValueObservation: NSObject {}
public struct NSKeyValueObservedChange<Value> {}

extension NSObjectProtocol {
    public func observe<Value>(
        _ keyPath: KeyPath<Self, Value>,
        changeHandler: @escaping @Sendable (Self, NSKeyValueObservedChange<Value>) -> Void
    ) -> NSKeyValueObservation { fatalError() }
}

@MainActor public class WKNavigation: NSObject {}
@MainActor public class WKSnapshotConfiguration: NSObject {}

@MainActor public class WKContentWorld: NSObject {
    public class var page: WKContentWorld { fatalError() }
    public class func world(name: String) -> WKContentWorld { fatalError() }
}

@MainActor public class WKSecurityOrigin: NSObject {
    public var `protocol`: String { fatalError() }
    public var host: String { fatalError() }
    public var port: Int { fatalError() }
}

@MainActor public class WKFrameInfo: NSObject {
    public var isMainFrame: Bool { fatalError() }
    public var securityOrigin: WKSecurityOrigin { fatalError() }
}

@MainActor public class WKScriptMessage: NSObject {
    public var body: Any { fatalError() }
    public var webView: WKWebView? { fatalError() }
    public var frameInfo: WKFrameInfo { fatalError() }
}

@MainActor public protocol WKScriptMessageHandler: NSObjectProtocol {
    func userContentController(_ userContentController: WKUserContentController, didReceive message: WKScriptMessage)
}

@MainActor public protocol WKScriptMessageHandlerWithReply: NSObjectProtocol {
    func userContentController(
        _ userContentController: WKUserContentController, didReceive message: WKScriptMessage,
        replyHandler: @escaping @MainActor (Any?, String?) -> Void)
}

public enum WKUserScriptInjectionTime: Int {
    case atDocumentStart, atDocumentEnd
}

@MainActor public class WKUserScript: NSObject {
    public var source: String { fatalError() }

    public init(
        source: String, injectionTime: WKUserScriptInjectionTime, forMainFrameOnly: Bool,
        in contentWorld: WKContentWorld
    ) {}
}

@MainActor public class WKUserContentController: NSObject {
    public var userScripts: [WKUserScript] { fatalError() }

    public func addUserScript(_ userScript: WKUserScript) {}
    public func add(_ scriptMessageHandler: any WKScriptMessageHandler, contentWorld: WKContentWorld, name: String) {}
    public func removeAllUserScripts() {}
    public func addScriptMessageHandler(
        _ scriptMessageHandlerWithReply: any WKScriptMessageHandlerWithReply, contentWorld: WKContentWorld, name: String
    ) {}
    public func removeScriptMessageHandler(forName name: String, contentWorld: WKContentWorld) {}
}

@MainActor public class WKWebViewConfiguration: NSObject {
    public var userContentController: WKUserContentController { fatalError() }
}

@MainActor public class WKWebView: NSObject {
    public weak var navigationDelegate: (any WKNavigationDelegate)?
    public weak var uiDelegate: (any WKUIDelegate)?
    public var bounds: CGRect { fatalError() }
    public var scrollView: UIScrollView { fatalError() }
    public var configuration: WKWebViewConfiguration { fatalError() }
    public var url: URL? { fatalError() }
    public var isLoading: Bool { fatalError() }

    public func load(_ request: URLRequest) -> WKNavigation? { fatalError() }
    public func loadFileURL(_ url: URL, allowingReadAccessTo readAccessURL: URL) -> WKNavigation? { fatalError() }
    public func goBack() -> WKNavigation? { fatalError() }

    // The header marks this NS_REFINED_FOR_SWIFT, which gives its name the underscores.
    // swift-format-ignore: AlwaysUseLowerCamelCase
    public func __evaluateJavaScript(
        _ javaScriptString: String, inFrame frame: WKFrameInfo?, in contentWorld: WKContentWorld,
        completionHandler: (@MainActor @Sendable (Any?, (any Error)?) -> Void)? = nil
    ) {}

    @available(*, unavailable, message: "it links libswiftWebKit.dylib, which the iOS 18.4 and 18.5 simulators lack")
    public func evaluateJavaScript(
        _ javaScript: String, in frame: WKFrameInfo? = nil, in contentWorld: WKContentWorld,
        completionHandler: (@MainActor (Result<Any, any Error>) -> Void)? = nil
    ) {}

    public func takeSnapshot(
        with snapshotConfiguration: WKSnapshotConfiguration?,
        completionHandler: @escaping @MainActor (UIImage?, (any Error)?) -> Void
    ) {}
}
