#if canImport(WebKit)
    import Foundation
    import WebKit

    /// Stands in front of an app's delegate. Objective-C sends that delegate each message that a subclass doesn't take.
    ///
    /// WebKit asks once what a delegate responds to, so a proxy must not outlive the delegate behind it. That delegate
    /// therefore owns it, and without one the web view does.
    class DelegateProxy: NSObject {
        private(set) weak var bridge: AxBridge?
        private(set) weak var target: (any NSObjectProtocol)?
        private weak var owner: AnyObject?

        /// The selectors whose mere presence changes what WebKit does. The proxy has them only if the app's delegate does.
        class var onlyWithTheApp: Set<String> { [] }

        init(_ bridge: AxBridge, before target: (any NSObjectProtocol)?, in webView: WKWebView) {
            let owner: AnyObject = target ?? webView
            self.bridge = bridge
            self.target = target
            self.owner = owner
            super.init()
            setOwned(self)
        }

        func retire() {
            setOwned(nil)
        }

        private func setOwned(_ value: DelegateProxy?) {
            guard let owner else { return }
            objc_setAssociatedObject(owner, Unmanaged.passUnretained(self).toOpaque(), value, .OBJC_ASSOCIATION_RETAIN)
        }

        #if canImport(ObjectiveC)
            override func responds(to selector: Selector!) -> Bool {
                if target?.responds(to: selector) == true { return true }
                return super.responds(to: selector) && !Self.onlyWithTheApp.contains(NSStringFromSelector(selector))
            }

            override func forwardingTarget(for selector: Selector!) -> Any? { target }
        #endif
    }
#endif
