#if canImport(WebKit)
    import WebKit

    extension AxBridge {
        /// A bridge that needs no hooks. It stands in front of the web view's delegates, and passes everything on to them.
        ///
        /// Call it after you have set them. A dialog goes to your `WKUIDelegate` unless an action of the bridge opened it.
        /// Closing the bridge puts your delegates back. The parameters are those of `init(webView:)`.
        @MainActor
        public static func attach(
            to webView: WKWebView, allowedOrigins: [String], frameOrigins: [String] = [], isolated: Bool = true,
            early: Bool = false, options: BridgeOptions = .init()
        ) throws -> AxBridge {
            let bridge = try AxBridge(
                webView: webView, allowedOrigins: allowedOrigins, frameOrigins: frameOrigins, isolated: isolated,
                early: early, options: options)
            let navigation = NavigationProxy(bridge, before: webView.navigationDelegate, in: webView)
            let ui = UIProxy(bridge, before: webView.uiDelegate, in: webView)
            webView.navigationDelegate = navigation
            webView.uiDelegate = ui
            bridge.transport.onClose = { [weak webView, weak navigation, weak ui] in
                // A proxy that the app has replaced, or has put another in front of, is left alone.
                if let navigation, webView?.navigationDelegate === navigation {
                    webView?.navigationDelegate = navigation.app
                    navigation.retire()
                }
                if let ui, webView?.uiDelegate === ui {
                    webView?.uiDelegate = ui.app
                    ui.retire()
                }
            }
            return bridge
        }
    }
#endif
