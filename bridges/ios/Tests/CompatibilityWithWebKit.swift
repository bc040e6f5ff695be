// The part of CompatibilityTests.swift that needs a WKWebView, so it is only type-checked. Don't edit it to make it pass.
import AxBridgeKit
import WebKit

@MainActor func attachAsReleased(to view: WKWebView, frame: WKFrameInfo) throws -> [any Sendable] {
    let plain = try AxBridge(webView: view, allowedOrigins: ["*"])
    let full = try AxBridge(webView: view, allowedOrigins: ["file://"], isolated: false, options: BridgeOptions())
    full.didOpenDialog(message: "Sure?", frame: frame, answer: { (_: Bool, _: String?) in _ = view.goBack() })
    return [plain, full]
}
