// A test double of react-native-webview 17 on a Chromium tab. It follows RNCWebView.java and RNCWebViewClient.java for
// Android, RNCWebViewImpl.m for iOS, and WebViewShared.tsx for both. Unlike iOS, it shows an error page when a load fails.
import { Component } from "react";

export class WebViewDouble extends Component {
  /** Android's bridge is in every frame, and names the sender by its origin. iOS's handler is too, and takes any data. */
  static async prepare(tab, platform) {
    const mounted = { view: undefined };
    await tab.exposeBinding("toNative", ({ frame }, data) => {
      const url = platform === "ios" ? frame.url() : new URL(frame.url()).origin;
      mounted.view?.emit("onMessage", { data, url });
    });
    await tab.addInitScript((isAndroid) => {
      const postMessage = (data) => void toNative(data);
      if (!isAndroid) window.webkit = { messageHandlers: { ReactNativeWebView: { postMessage } } };
      if (isAndroid || window === top) window.ReactNativeWebView = { postMessage: (data) => postMessage(String(data)) };
    }, platform === "android");
    return { tab, platform, mounted, devtools: await tab.context().newCDPSession(tab) };
  }

  componentDidMount() {
    const { tab, platform, mounted } = this.props.native;
    if (mounted.view) return;
    mounted.view = this;
    const isAndroid = platform === "android";
    const isPage = (request) => request.isNavigationRequest() && request.frame() === tab.mainFrame();
    let isLoading = false;
    let hasFailed = false;
    tab.on("request", (request) => {
      if (!isPage(request)) return;
      [isLoading, hasFailed] = [true, false];
      if (!isAndroid) this.emit("onLoadStart");
    });
    // Android tells of a start only at the commit, and also at a change of history. There, iOS tells of an end.
    tab.on("framenavigated", (frame) => {
      if (frame !== tab.mainFrame()) return;
      if (isAndroid) this.emit("onLoadStart");
      else if (!isLoading) this.finish();
      isLoading = false;
    });
    tab.on("load", () => hasFailed || this.finish());
    tab.on("requestfailed", (request) => {
      const description = request.failure().errorText;
      if (!isPage(request)) return;
      hasFailed = !description.endsWith("ERR_ABORTED");
      if (isAndroid) this.finish();
      if (hasFailed) for (const name of ["onError", "onLoadEnd"]) this.emit(name, { description });
    });
    // The library shows dialogs to the user, and has no event for them.
    tab.on("dialog", (dialog) => (this.dialog = dialog));
  }

  /** It gives nothing, and a script that a navigation overtakes is never heard of again. */
  injectJavaScript(script) {
    this.props.native.devtools.send("Runtime.evaluate", { expression: this.tamper(script) }).catch(() => {});
  }

  /** For a test to replace. */
  tamper(script) {
    return script;
  }

  emit(name, details) {
    this.props[name]?.({ nativeEvent: { url: this.props.native.tab.url(), ...details } });
  }

  finish() {
    this.emit("onLoad");
    this.emit("onLoadEnd");
  }

  render() {
    return null;
  }
}
