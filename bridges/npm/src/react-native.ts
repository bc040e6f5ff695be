// A hook for react-native-webview.
import { type RefObject, useEffect, useRef, useState } from "react";
import type { WebView, WebViewProps } from "react-native-webview";
import { Bridge } from "./bridge";
import { BridgeError } from "./core/errors";
import { Origins } from "./core/origins";
import type { BridgeOptions } from "./core/session";
import { Injection } from "./injection";
import { createEarlyScript, scriptHost } from "./scripts";

export * from "./common";

export interface WebViewBridgeOptions extends BridgeOptions {
  allowedOrigins: readonly string[];
  /** Run the early script before each page's own. On Android, the library may run it a moment late. */
  early?: boolean;
}

export interface WebViewBridge {
  bridge: Bridge;
  /** Spread these onto the WebView. Its `ref` is yours to use too. */
  webViewProps: WebViewProps & { ref: RefObject<WebView | null> };
}

function connect(options: WebViewBridgeOptions) {
  const ref: RefObject<WebView | null> = { current: null };
  const origins = new Origins(options.allowedOrigins);
  const injection = new Injection((script) => {
    if (!ref.current) throw new BridgeError("gone", "the WebView is not mounted");
    ref.current.injectJavaScript(script);
  }, origins);
  const host = scriptHost((script) => injection.evaluate(script), origins);
  return { ref, injection, bridge: new Bridge({ ...host, pushes: { channel: "react-native" } }, options) };
}

/**
 * Gives a bridge, and the props that connect it to a WebView. Pass your own handlers, such as `onMessage`, in `props`:
 * they get every event that is not axbridge's own. `options` are read once.
 */
export function useAxBridge(options: WebViewBridgeOptions, props: WebViewProps = {}): WebViewBridge {
  const [{ ref, injection, bridge }] = useState(() => connect(options));
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
      // Strict mode and fast refresh end an effect and run it again at once.
      setTimeout(() => {
        if (isMounted.current) return;
        bridge.close();
        injection.close();
      });
    };
  }, [bridge, injection]);

  const { onMessage, onLoadStart, onLoadEnd, onError, onOpenWindow, onFileDownload } = props;
  const before = props.injectedJavaScriptBeforeContentLoaded;
  const webViewProps: WebViewBridge["webViewProps"] = {
    ...props,
    ref,
    injectedJavaScriptBeforeContentLoaded: options.early ? `${createEarlyScript()};\n${before ?? "true"}` : before,
    onMessage(event) {
      const { data, url } = event.nativeEvent;
      if (!injection.take(data, url) && !(typeof data === "string" && bridge.takePush(data))) onMessage?.(event);
    },
    onLoadStart(event) {
      bridge.loadStarted();
      onLoadStart?.(event);
    },
    onLoadEnd(event) {
      bridge.loadEnded();
      onLoadEnd?.(event);
    },
    onError(event) {
      bridge.loadFailed(event.nativeEvent.description);
      onError?.(event);
    },
  };
  // With a handler for one of these, the library no longer opens the window or the file by itself.
  if (onOpenWindow)
    webViewProps.onOpenWindow = (event) => {
      bridge.windowOpened(event.nativeEvent.targetUrl);
      onOpenWindow(event);
    };
  if (onFileDownload)
    webViewProps.onFileDownload = (event) => {
      bridge.downloadStarted(event.nativeEvent.downloadUrl.replace(/[?#].*/, "").replace(/.*\//, ""));
      onFileDownload(event);
    };
  return { bridge, webViewProps };
}
