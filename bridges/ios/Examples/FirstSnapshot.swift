import AxBridgeKit
import WebKit

@MainActor func pay(in webView: WKWebView) async throws {
    let bridge = try AxBridge(webView: webView, allowedOrigins: ["https://shop.example"])
    let snapshot = try await bridge.snapshot(.init(mode: .interactive))
    let outcome = try await bridge.click(snapshot.find(role: "button", name: "Pay"))
    print(outcome.effect, outcome.text)
}
