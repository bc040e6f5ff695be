package dev.axbridge.webview;

import android.graphics.Bitmap;
import android.net.http.SslError;
import android.os.Message;
import android.view.KeyEvent;
import android.webkit.ClientCertRequest;
import android.webkit.HttpAuthHandler;
import android.webkit.RenderProcessGoneDetail;
import android.webkit.SafeBrowsingResponse;
import android.webkit.SslErrorHandler;
import android.webkit.WebResourceError;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebView;
import android.webkit.WebViewClient;
import dev.axbridge.AxBridge;

/**
 * Tells a bridge what it needs, and passes each call on to the app's client.
 *
 * <p>It is the one file that compiles against API 27, for the last two methods. No older WebView calls those.
 */
@SuppressWarnings("deprecation")
final class BridgedWebViewClient extends WebViewClient {
    final WebViewClient app;
    final AxBridge bridge;

    BridgedWebViewClient(WebViewClient app, AxBridge bridge) {
        this.app = app;
        this.bridge = bridge;
    }

    @Override
    public boolean shouldOverrideUrlLoading(WebView view, WebResourceRequest request) {
        boolean isDeclined = app.shouldOverrideUrlLoading(view, request);
        if (isDeclined && request.isForMainFrame()) bridge.onNavigationDeclined();
        return isDeclined;
    }

    @Override
    public void onPageStarted(WebView view, String url, Bitmap favicon) {
        bridge.onPageStarted();
        app.onPageStarted(view, url, favicon);
    }

    @Override
    public void onPageFinished(WebView view, String url) {
        bridge.onPageFinished();
        app.onPageFinished(view, url);
    }

    @Override
    public void onReceivedError(WebView view, WebResourceRequest request, WebResourceError error) {
        bridge.onReceivedError(request, error);
        app.onReceivedError(view, request, error);
    }

    @Override
    public boolean shouldOverrideUrlLoading(WebView view, String url) {
        return app.shouldOverrideUrlLoading(view, url);
    }

    @Override
    public void onReceivedError(WebView view, int code, String description, String url) {
        app.onReceivedError(view, code, description, url);
    }

    @Override
    public void onLoadResource(WebView view, String url) {
        app.onLoadResource(view, url);
    }

    @Override
    public void onPageCommitVisible(WebView view, String url) {
        app.onPageCommitVisible(view, url);
    }

    @Override
    public WebResourceResponse shouldInterceptRequest(WebView view, String url) {
        return app.shouldInterceptRequest(view, url);
    }

    @Override
    public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) {
        return app.shouldInterceptRequest(view, request);
    }

    @Override
    public void onTooManyRedirects(WebView view, Message cancel, Message proceed) {
        app.onTooManyRedirects(view, cancel, proceed);
    }

    @Override
    public void onReceivedHttpError(WebView view, WebResourceRequest request, WebResourceResponse response) {
        app.onReceivedHttpError(view, request, response);
    }

    @Override
    public void onFormResubmission(WebView view, Message dontResend, Message resend) {
        app.onFormResubmission(view, dontResend, resend);
    }

    @Override
    public void doUpdateVisitedHistory(WebView view, String url, boolean isReload) {
        app.doUpdateVisitedHistory(view, url, isReload);
    }

    @Override
    public void onReceivedSslError(WebView view, SslErrorHandler handler, SslError error) {
        app.onReceivedSslError(view, handler, error);
    }

    @Override
    public void onReceivedClientCertRequest(WebView view, ClientCertRequest request) {
        app.onReceivedClientCertRequest(view, request);
    }

    @Override
    public void onReceivedHttpAuthRequest(WebView view, HttpAuthHandler handler, String host, String realm) {
        app.onReceivedHttpAuthRequest(view, handler, host, realm);
    }

    @Override
    public boolean shouldOverrideKeyEvent(WebView view, KeyEvent event) {
        return app.shouldOverrideKeyEvent(view, event);
    }

    @Override
    public void onUnhandledKeyEvent(WebView view, KeyEvent event) {
        app.onUnhandledKeyEvent(view, event);
    }

    @Override
    public void onScaleChanged(WebView view, float oldScale, float newScale) {
        app.onScaleChanged(view, oldScale, newScale);
    }

    @Override
    public void onReceivedLoginRequest(WebView view, String realm, String account, String args) {
        app.onReceivedLoginRequest(view, realm, account, args);
    }

    @Override
    public void onSafeBrowsingHit(WebView view, WebResourceRequest request, int threat, SafeBrowsingResponse response) {
        app.onSafeBrowsingHit(view, request, threat, response);
    }

    @Override
    public boolean onRenderProcessGone(WebView view, RenderProcessGoneDetail detail) {
        bridge.onRenderProcessGone();
        return app.onRenderProcessGone(view, detail);
    }
}
