import AxBridgeKit
import SwiftUI
import WebKit

struct ShopView: View {
    @State private var webView = WKWebView()
    @State private var bridge: AxBridge?

    var body: some View {
        Page(webView: webView)
        Button("Pay") { Task { do { try await pay() } catch { print(error) } } }
    }

    func pay() async throws {
        let bridge = try self.bridge ?? .attach(to: webView, allowedOrigins: ["https://shop.example"])
        self.bridge = bridge
        try await bridge.navigate(URL(string: "https://shop.example/cart")!)
        print(try await bridge.click(bridge.snapshot().find(role: "button", name: "Pay")).text)
    }
}

struct Page: UIViewRepresentable {
    let webView: WKWebView
    func makeUIView(context: Context) -> WKWebView { webView }
    func updateUIView(_ view: WKWebView, context: Context) {}
}
