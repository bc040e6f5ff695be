import AxBridgeKit
import WebKit

@MainActor func pay(in webView: WKWebView) async throws {
    let bridge = try AxBridge.attach(to: webView, allowedOrigins: ["https://shop.example"])
    try await bridge.navigate(URL(string: "https://shop.example/cart")!)
    let snapshot = try await bridge.snapshot(.init(format: .text))
    print(snapshot.text ?? "")
    let outcome = try await bridge.click(snapshot.find(role: "button", name: "Pay"))
    print(outcome.effect, outcome.text)
}
