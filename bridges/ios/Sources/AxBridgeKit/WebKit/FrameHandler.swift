#if canImport(WebKit)
    import Foundation
    import WebKit

    /// Hears the relays in a web view's frames. The content controller retains it, so it holds both weakly.
    @MainActor
    final class FrameHandler: NSObject, WKScriptMessageHandlerWithReply {
        private let world = WKContentWorld.world(name: "axbridge")
        private weak var webView: WKWebView?
        private weak var controller: WKUserContentController?
        private let channel: String
        private let receive: @MainActor (RelayMessage) -> Void

        init(
            _ webView: WKWebView, script: String, channel: String, receive: @escaping @MainActor (RelayMessage) -> Void
        ) {
            self.webView = webView
            self.controller = webView.configuration.userContentController
            self.channel = channel
            self.receive = receive
            super.init()
            controller?.addScriptMessageHandler(self, contentWorld: world, name: channel)
            controller?.addUserScript(
                WKUserScript(source: script, injectionTime: .atDocumentStart, forMainFrameOnly: false, in: world))
        }

        /// WebKit runs an app's script under a user's gesture, in the frame that it is sent to.
        func giveGesture(to relay: Relay, completion: @escaping Completion<Void>) {
            guard let webView, let frame = relay.frame as? WKFrameInfo else { return completion(.success(())) }
            webView.__evaluateJavaScript("0", inFrame: frame, in: world) { _, _ in completion(.success(())) }
        }

        /// WebKit can't remove one user script, so the others are put back.
        func remove() {
            guard let controller else { return }
            controller.removeScriptMessageHandler(forName: channel, contentWorld: world)
            let others = controller.userScripts.filter { !$0.source.contains(channel) }
            controller.removeAllUserScripts()
            for script in others { controller.addUserScript(script) }
        }

        func userContentController(
            _ controller: WKUserContentController, didReceive message: WKScriptMessage,
            replyHandler: @escaping @MainActor (Any?, String?) -> Void
        ) {
            let frame = message.frameInfo
            // Several views can share one controller.
            guard message.webView === webView, !frame.isMainFrame, let parts = message.body as? [String] else {
                return replyHandler(nil, nil)
            }
            receive(RelayMessage(parts: parts, origin: origin(of: frame), frame: frame) { replyHandler($0, nil) })
        }
    }
#endif
