import SwiftUI
import WebKit

@main
struct SampleApp: App {
    @StateObject private var browser = Browser()

    var body: some Scene {
        WindowGroup { BrowserView(browser: browser) }
    }
}

private struct BrowserView: View {
    @ObservedObject var browser: Browser
    @FocusState private var isTyping: Bool

    var body: some View {
        VStack(spacing: 8) {
            HStack {
                Button("Back") { _ = browser.webView.goBack() }.accessibilityIdentifier("ax_back")
                TextField("Address", text: $browser.address)
                    .keyboardType(.URL)
                    .focused($isTyping)
                    .onSubmit { go() }
                    .accessibilityIdentifier("ax_address")
                Button("Go") { go() }.accessibilityIdentifier("ax_go")
            }
            .padding(.horizontal)
            Page(webView: browser.webView)
            Panel(state: browser.panel, inspector: browser.inspector).frame(maxHeight: 320)
        }
        .textFieldStyle(.roundedBorder)
        .textInputAutocapitalization(.never)
        .disableAutocorrection(true)
    }

    private func go() {
        isTyping = false
        browser.go()
    }
}

private struct Page: UIViewRepresentable {
    let webView: WKWebView

    func makeUIView(context: Context) -> WKWebView { webView }
    func updateUIView(_ view: WKWebView, context: Context) {}
}
