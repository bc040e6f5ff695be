#if canImport(WebKit)
    import Foundation
    import WebKit

    extension AxBridge {
        /// - Parameters:
        ///   - allowedOrigins: The pages to work in, such as `https://shop.example`; `file://` for files; `*` for all.
        ///   - frameOrigins: The other origins whose frames join the tree, if they load from now on.
        ///   - isolated: Whether the runtime lives in a content world of its own, out of the page's reach.
        ///   - early: Whether to add `earlyScript` to the web view, for the pages that it loads from now on.
        @MainActor
        public convenience init(
            webView: WKWebView, allowedOrigins: [String], frameOrigins: [String] = [], isolated: Bool = true,
            early: Bool = false, options: BridgeOptions = .init()
        ) throws {
            let host = WebViewHost(webView, world: isolated ? .world(name: "axbridge") : .page)
            try self.init(
                host: host, allowedOrigins: allowedOrigins, frameOrigins: frameOrigins, early: early, options: options)
        }

        /// From the alert, confirm and prompt methods of `WKUIDelegate`. `handleDialog` calls `answer`, exactly once.
        @MainActor
        public func didOpenDialog(
            message: String, frame: WKFrameInfo, answer: @escaping @MainActor (_ accept: Bool, _ text: String?) -> Void
        ) {
            transport.dialogOpened(Dialog(message: message, origin: origin(of: frame), answer: answer))
        }
    }

    /// The content controller retains its handler, so this holds the view, the controller and the bridge weakly.
    @MainActor
    private final class WebViewHost: NSObject, Host, WKScriptMessageHandler {
        private weak var webView: WKWebView?
        private weak var controller: WKUserContentController?
        private let world: WKContentWorld
        private var loading: NSKeyValueObservation?
        private var frames: FrameHandler?
        private var receive: (@MainActor (String, String) -> Void)?

        init(_ webView: WKWebView, world: WKContentWorld) {
            self.webView = webView
            self.controller = webView.configuration.userContentController
            self.world = world
        }

        var isAlive: Bool { webView != nil }
        var isLoading: Bool { webView?.isLoading ?? false }
        var url: URL? { webView?.url }

        func evaluate(_ script: String, completion: @escaping Completion<String?>) {
            // Objective-C's own method. Swift's wrapper links libswiftWebKit.dylib, which some iOS 18 simulators lack.
            webView?.__evaluateJavaScript(script, inFrame: nil, in: world) { value, error in
                completion(error.map { .failure(translated($0)) } ?? .success(value as? String))
            }
        }

        func alsoRunInPageWorld(_ script: String) {
            if world !== WKContentWorld.page {
                webView?.__evaluateJavaScript(script, inFrame: nil, in: .page) { _, _ in }
            }
        }

        func runAtDocumentStart(_ script: String) {
            guard let controller, !controller.userScripts.contains(where: { $0.source == script }) else { return }
            controller.addUserScript(
                WKUserScript(source: script, injectionTime: .atDocumentStart, forMainFrameOnly: false, in: .page))
        }

        func screenshot(marks: Marks?, completion: @escaping Completion<PictureEncoder>) {
            let uncovered = webView?.uncoveredArea ?? .zero
            webView?.takeSnapshot(with: nil) { image, error in
                guard let picture = image.map(Picture.init) else {
                    return completion(.failure(error.map(translated) ?? .init(.noReply, "the web view gave no image")))
                }
                completion(
                    .success { masks in
                        (masks.map { picture.masked($0, uncovered: uncovered) } ?? picture).png(with: marks)
                    })
            }
        }

        func load(_ url: URL) {
            if url.isFileURL {
                _ = webView?.loadFileURL(url, allowingReadAccessTo: url.deletingLastPathComponent())
            } else {
                _ = webView?.load(URLRequest(url: url))
            }
        }

        func goBack() {
            _ = webView?.goBack()
        }

        func onLoadingChange(_ notify: @escaping @MainActor () -> Void) {
            loading = webView?.observe(\.isLoading) { _, _ in Task { @MainActor in notify() } }
        }

        func listen(on channel: String, receive: @escaping @MainActor (String, String) -> Void) {
            self.receive = receive
            controller?.add(self, contentWorld: world, name: channel)
        }

        func stopListening(on channel: String) {
            controller?.removeScriptMessageHandler(forName: channel, contentWorld: world)
        }

        func startRelays(_ script: String, on channel: String, receive: @escaping @MainActor (RelayMessage) -> Void) {
            frames = webView.map { FrameHandler($0, script: script, channel: channel, receive: receive) }
        }

        func stopRelays(on channel: String) {
            frames?.remove()
        }

        func giveGesture(to relay: Relay, completion: @escaping Completion<Void>) {
            frames?.giveGesture(to: relay, completion: completion)
        }

        func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
            // Several views can share one controller.
            guard message.webView === webView, message.frameInfo.isMainFrame, let body = message.body as? String else {
                return
            }
            receive?(body, origin(of: message.frameInfo))
        }
    }

    @MainActor
    func origin(of frame: WKFrameInfo) -> String {
        let parts = frame.securityOrigin
        return Origins.origin(scheme: parts.protocol, host: parts.host, port: parts.port)
    }

    /// WebKit's own words are left out, since they may quote the script, and so a password.
    private func translated(_ error: any Error) -> BridgeError {
        let error = error as NSError
        switch error.domain == WKErrorDomain ? WKError.Code(rawValue: error.code) : nil {
        case .webContentProcessTerminated, .webViewInvalidated:
            return BridgeError(.gone, "the page's process or its view has ended")
        case .javaScriptInvalidFrameTarget:
            return BridgeError(.navigated, "the page navigated before it answered")
        case .javaScriptAppBoundDomain:
            return BridgeError(.originDenied, "this page is not in the app's WKAppBoundDomains")
        default:
            return BridgeError(.noReply, "the web view failed with \(error.domain) \(error.code)")
        }
    }
#endif
