// Each gives a bridge to a tab, and `lose`, which drops the reply to the next script that holds a string.
import { act, createElement, StrictMode } from "react";
import renderer from "react-test-renderer";
import { attach } from "../../dist/index.mjs";
import { useAxBridge } from "../../dist/react-native.mjs";
import { eventually } from "./engine.mjs";
import { WebViewDouble } from "./web-view-double.mjs";

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

export async function driver(test, tab, options) {
  let loss;
  const bridge = attach(async (script) => {
    const { lose, after = "true" } = loss || {};
    if (!lose || !script.includes(lose)) return tab.evaluate(script);
    loss = undefined;
    await tab.evaluate(script).catch(() => {});
    await eventually(() => tab.evaluate(after), after);
    return null;
  }, options);
  const isPage = (request) => request.isNavigationRequest() && request.frame() === tab.mainFrame();
  tab.on("dialog", (dialog) =>
    bridge.dialogOpened(dialog.message(), (yes) => (yes ? dialog.accept() : dialog.dismiss())),
  );
  tab.on("download", (download) => bridge.downloadStarted(download.suggestedFilename()));
  tab.on("request", (request) => isPage(request) && bridge.loadStarted());
  tab.on("requestfailed", (request) => {
    const { errorText } = request.failure();
    if (isPage(request) && errorText.endsWith("ERR_ABORTED")) bridge.loadEnded();
    else if (isPage(request)) bridge.loadFailed(errorText);
  });
  test.after(() => bridge.close());
  return { bridge, lose: (step) => (loss = step) };
}

const reactNative = (platform) => async (test, tab, options, props) => {
  const native = await WebViewDouble.prepare(tab, platform);
  let hook;
  function Screen() {
    hook = useAxBridge({ allowedOrigins: ["*"], ...options }, props);
    return createElement(WebViewDouble, { ...hook.webViewProps, native });
  }
  const root = await act(() => renderer.create(createElement(StrictMode, null, createElement(Screen))));
  const unmount = () => act(() => root.unmount());
  test.after(unmount);
  const { view } = native.mounted;
  const early = hook.webViewProps.injectedJavaScriptBeforeContentLoaded;
  if (early) await tab.addInitScript(early);
  function lose({ lose }) {
    view.tamper = (script) => {
      if (!script.includes(lose)) return script;
      delete view.tamper;
      return script.replace("window.ReactNativeWebView.postMessage", "void ");
    };
  }
  return { bridge: hook.bridge, lose, view, unmount };
};

export const android = reactNative("android");
export const ios = reactNative("ios");
